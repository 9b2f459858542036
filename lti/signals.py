from django.dispatch import Signal

# Sent with `course`, `person` and `resource` (or None), inside the transaction that lets someone
# in. A receiver may write rows and queue tasks for after the commit, and must not call the LMS.
launched = Signal()
