"""What a school's retention period takes. The preview and the sweep read the same queries."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import AuditEntry, Role, School, User
from accounts.schools import people_of
from classrooms.models import Assignment, Classroom, Enrolment

# Between a new period and its first erasure, and between a class's warning and its erasure.
NOTICE = timedelta(days=30)
PERIODS_IN_MONTHS = (6, 12, 18, 24, 36, 60, 84, 120)


@dataclass(frozen=True)
class Expired:
    classes: QuerySet[Classroom]
    students: QuerySet[User]
    audit_entries: QuerySet[AuditEntry]


def expired(school: School, months: int, on: datetime | None = None) -> Expired:
    """All that has been out of use for that long, by now or by the given time."""
    since = months_before(on or timezone.now(), months)
    return Expired(
        _unused_classes(school, since),
        _departed_students(school, since),
        school.audit_entries.filter(at__lt=since),
    )


def months_before(moment: datetime, months: int) -> datetime:
    year, month = divmod(moment.year * 12 + moment.month - 1 - months, 12)
    day = min(moment.day, monthrange(year, month + 1)[1])
    return moment.replace(year=year, month=month + 1, day=day)


def _unused_classes(school: School, since: datetime) -> QuerySet[Classroom]:
    """Archived before then or, since teachers forget to archive, with no sign of life after it."""
    came = Q(created_at__gte=since) | Q(student__last_login__gte=since)
    dated = Q(created_at__gte=since) | Q(opens_at__gte=since) | Q(due_at__gte=since)
    students = Enrolment.objects.filter(came, classroom=OuterRef("pk"))
    work = Assignment.objects.filter(dated, classroom=OuterRef("pk"))
    abandoned = Q(archived_at=None, created_at__lt=since) & ~Exists(students) & ~Exists(work)
    return school.classes.filter(Q(archived_at__lt=since) | abandoned).exclude(kept_at__gte=since)


def _departed_students(school: School, since: datetime) -> QuerySet[User]:
    """In no class since then, and not signed in since. A class that was kept keeps its record."""
    holding = Q(left_at=None) | Q(left_at__gte=since) | Q(classroom__kept_at__gte=since)
    places = Enrolment.with_former.filter(holding, student=OuterRef("pk"))
    students = people_of(school).filter(~Exists(places), role=Role.STUDENT, created_at__lt=since)
    return students.exclude(last_login__gte=since)
