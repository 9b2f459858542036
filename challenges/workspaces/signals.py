from django.dispatch import Signal

# Sent with `workspace` once a save that changed it has committed. A receiver that fails is
# logged and does not fail the save.
workspace_saved = Signal()
# Sent with `workspace` and `arrived_at`, in the transaction in which an edit becomes its blocks.
edit_stored = Signal()
