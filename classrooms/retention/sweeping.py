"""Setting a school's retention period, warning of what it will erase, and erasing it."""

from django.db import transaction
from django.utils import timezone

from accounts.audit import Action, Word, record
from accounts.models import School, User
from classrooms.audit import record_in
from classrooms.classes.records import delete_class, delete_student
from classrooms.models import Classroom
from classrooms.retention.expiry import NOTICE, Expired, expired

# For each school. They keep one run short, since the worker that does it also scores.
CLASSES_PER_RUN = 2
STUDENTS_PER_RUN = 30
ENTRIES_PER_RUN = 5000


@transaction.atomic
def set_period(school: School, months: int | None, *, by: User) -> None:
    """Any change gives everything its full notice again."""
    before = school.retention_months
    if months == before:
        return
    school.retention_months = months
    school.retention_starts_at = timezone.now() + NOTICE if months else None
    school.save(update_fields=["retention_months", "retention_starts_at"])
    school.classes.update(erase_at=None)
    if months:
        _warn(school, months)
    record(Action.RETENTION, by=by, before=before or Word.OFF, after=months or Word.OFF)


@transaction.atomic
def keep_class(classroom: Classroom, *, by: User) -> None:
    """For another whole period."""
    warned = Classroom.objects.filter(id=classroom.id, erase_at__isnull=False)
    if warned.update(erase_at=None, kept_at=timezone.now()):
        record_in(classroom, Action.CLASS_KEPT, by=by)


def apply_retention() -> None:
    for school in School.objects.exclude(retention_months=None):
        assert school.retention_months
        assert school.retention_starts_at
        _warn(school, school.retention_months)
        if school.retention_starts_at <= timezone.now():
            _erase(expired(school, school.retention_months))


def _warn(school: School, months: int) -> None:
    """A class has its whole notice from when it is warned, however long the server was off."""
    then = timezone.now() + NOTICE
    coming = expired(school, months, then).classes.values("id")
    school.classes.exclude(erase_at=None).exclude(id__in=coming).update(erase_at=None)
    school.classes.filter(erase_at=None, id__in=coming).update(erase_at=then)


def _erase(found: Expired) -> None:
    # Each is looked for afresh, since a teacher may keep one while another is being erased.
    classes = found.classes.filter(erase_at__lte=timezone.now()).order_by("erase_at", "id")
    for _turn in range(CLASSES_PER_RUN):
        if (classroom := classes.first()) is None:
            break
        delete_class(classroom)
    for _turn in range(STUDENTS_PER_RUN):
        with transaction.atomic():
            if (student := found.students.first()) is None:
                break
            delete_student(student)
    oldest = found.audit_entries.order_by("at").values("id")[:ENTRIES_PER_RUN]
    found.audit_entries.filter(id__in=oldest).delete()
