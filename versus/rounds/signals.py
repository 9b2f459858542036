from django.dispatch import Signal

# Sent with `round`, inside the transaction that gives it its results or cancels it.
round_ended = Signal()
# Sent with `round`, inside the transaction that stores a score after its deadline.
scored_in_grading = Signal()
# Sent with `round`, inside the transaction that stores a score after its results: a rejudge, or a
# submission that arrived in time at a process that had stalled.
standings_changed = Signal()
# Sent with `round` and `player`, inside the transaction in which the host removes them.
player_removed = Signal()
# Sent with `round` and `player`, once the host has renamed them.
player_renamed = Signal()
