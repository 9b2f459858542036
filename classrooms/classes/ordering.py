"""The order in which a class's students are listed."""

from collections.abc import Iterable
from itertools import dropwhile

from accounts.models import User
from accounts.name_parts import last_word_of
from accounts.names import name_parts, sort_key
from classrooms.models import Enrolment


def in_order(enrolments: Iterable[Enrolment], by_family_name: bool) -> list[Enrolment]:
    def key(row: Enrolment) -> tuple[str, str, int]:
        family = _filed_under(row.student) if by_family_name else ""
        return sort_key(family), sort_key(row.student.name), row.id

    return sorted(enrolments, key=key)


def _filed_under(student: User) -> str:
    """Silva for "da Silva". Where the parts of a name are not known, its last word."""
    family = name_parts(student).family
    if not student.family_name:
        return last_word_of(family) or student.name
    return " ".join(dropwhile(str.islower, family.split())) or family
