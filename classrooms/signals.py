from django.dispatch import Signal

# Sent with `classroom`, inside the transaction that adds, renames, moves or removes its students.
students_changed = Signal()
