"""Telling who on a list is already in the class, and adding the others."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.db import transaction

from accounts.names import sort_key
from classrooms.classes.students import NewStudent, add_students
from classrooms.models import Classroom, Enrolment

# The surest first.
IDENTIFYING = ("canvasId", "sourcedId", "sisUserId", "studentId", "sisLoginId", "username", "email")


@dataclass
class Match:
    student: NewStudent
    enrolment: Enrolment | None = None
    # False between namesakes, where only their number is known.
    is_certain: bool = False


def match_students(classroom: Classroom, students: Sequence[NewStudent]) -> list[Match]:
    """By ids, then by name. Each enrolment answers for one row, so namesakes are counted."""
    enrolled = list(classroom.enrolments.select_related("student").order_by("id"))
    matches = [Match(student) for student in students]
    by_id, by_name = defaultdict(list), defaultdict(list)
    for enrolment in enrolled:
        by_name[_name_key(enrolment.student.name)].append(enrolment)
        for key in _id_keys(enrolment.ids):
            by_id[key].append(enrolment)
    taken: set[int] = set()

    def take(match: Match, candidates: list[Enrolment], is_certain: bool) -> None:
        free = (row for row in candidates if row.id not in taken)
        if found := next((row for row in free if not _differ(row.ids, match.student.ids)), None):
            match.enrolment, match.is_certain = found, is_certain
            taken.add(found.id)

    # Siblings may share a parent's email, which then says nothing of who is who.
    listed = Counter(key for student in students for key in _id_keys(student.ids))
    for match in matches:
        for key in _id_keys(match.student.ids):
            if match.enrolment is None and listed[key] == len(by_id[key]) == 1:
                take(match, by_id[key], is_certain=True)
    names = Counter(_name_key(student.name) for student in students)
    for match in (match for match in matches if match.enrolment is None):
        name = _name_key(match.student.name)
        take(match, by_name[name], is_certain=names[name] == len(by_name[name]) == 1)
    return matches


@transaction.atomic
def import_students(classroom: Classroom, students: Sequence[NewStudent]) -> list[Enrolment]:
    """Adds who is new, and returns them. The others only gain ids that they lacked."""
    # So that a double click cannot add everyone twice.
    Classroom.objects.select_for_update().get(pk=classroom.pk)
    matches = match_students(classroom, students)
    changed = []
    for match in matches:
        known = match.enrolment
        if known and match.is_certain and match.student.ids.keys() - known.ids.keys():
            known.ids = match.student.ids | known.ids
            changed.append(known)
    Enrolment.objects.bulk_update(changed, ["ids"], batch_size=200)
    new = [match.student for match in matches if match.enrolment is None]
    return add_students(classroom, new) if new else []


def _id_keys(ids: dict[str, str]) -> Iterator[tuple[str, str]]:
    # A spreadsheet may have dropped leading zeros since the last import.
    return ((key, ids[key].casefold().lstrip("0")) for key in IDENTIFYING if ids.get(key))


def _differ(first: dict[str, str], second: dict[str, str]) -> bool:
    """The surest id that both have decides."""
    theirs = dict(_id_keys(second))
    return next((value != theirs[key] for key, value in _id_keys(first) if key in theirs), False)


def _name_key(name: str) -> str:
    return " ".join(sort_key(name).replace("\u2019", "'").split())
