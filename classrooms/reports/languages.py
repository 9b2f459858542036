"""The language of a student's report."""

from collections.abc import Iterable
from uuid import UUID

from django.conf import settings
from django.db.models import QuerySet
from django.utils.translation import get_language

from accounts.models import User
from classrooms.models import Enrolment, StudentLanguage
from common.prepared import prepared


@prepared
def _code_of(student_id: UUID) -> QuerySet[StudentLanguage, str]:
    return StudentLanguage.objects.filter(student=student_id).values_list("code", flat=True)


def remember_language(student: User) -> None:
    """Writes only when it has changed."""
    known = _code_of.first(student.id)
    if get_language() != (known or settings.LANGUAGE_CODE):
        StudentLanguage.objects.update_or_create(student=student, defaults={"code": get_language()})


def languages_used(enrolments: Iterable[Enrolment]) -> dict[int, str]:
    """By enrolment."""
    students = {row.id: row.student_id for row in enrolments}
    rows = StudentLanguage.objects.filter(student__in=students.values())
    codes = dict(rows.values_list("student_id", "code"))
    return {place: codes.get(who, settings.LANGUAGE_CODE) for place, who in students.items()}
