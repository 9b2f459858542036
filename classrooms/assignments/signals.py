from django.dispatch import Signal

# Both are sent with `assignment` and `attempt`, inside the transaction that stores the attempt or
# its score. The owner may be a teacher who is trying the assignment out.
attempt_submitted = Signal()
attempt_scored = Signal()
