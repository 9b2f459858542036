from django.dispatch import Signal

# Sent with `classroom`, inside the transaction that adds, renames, moves or removes its students.
students_changed = Signal()
# Sent with `enrolment`, inside the transaction in which it becomes a former one.
student_left = Signal()
# Sent with `classroom`, before any of its work is deleted along with it. It may be sent twice.
class_deleting = Signal()
# Sent with `source` and `copy`, for settings that other apps keep.
class_copied = Signal()
# Sent with `classroom`, once `rigroom demo` has made it.
sample_class_made = Signal()
# Sent with the users `kept` and `gone`, before the rows of one are moved to the other.
students_merging = Signal()
