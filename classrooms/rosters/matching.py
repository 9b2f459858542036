"""Telling who on a list is already in the class, and adding the others."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction

from classrooms.classes.students import NewStudent, add_students
from classrooms.models import Classroom, Enrolment
from classrooms.rosters.identity import IDENTIFYING as IDENTIFYING
from classrooms.rosters.identity import differ, id_keys, name_key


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
        by_name[name_key(enrolment.student.name)].append(enrolment)
        for key in id_keys(enrolment.ids):
            by_id[key].append(enrolment)
    taken: set[int] = set()

    def take(match: Match, candidates: list[Enrolment], is_certain: bool) -> None:
        free = (row for row in candidates if row.id not in taken)
        if found := next((row for row in free if not differ(row.ids, match.student.ids)), None):
            match.enrolment, match.is_certain = found, is_certain
            taken.add(found.id)

    # Siblings may share a parent's email, which then says nothing of who is who.
    listed = Counter(key for student in students for key in id_keys(student.ids))
    for match in matches:
        for key in id_keys(match.student.ids):
            if match.enrolment is None and listed[key] == len(by_id[key]) == 1:
                take(match, by_id[key], is_certain=True)
    names = Counter(name_key(student.name) for student in students)
    for match in (match for match in matches if match.enrolment is None):
        name = name_key(match.student.name)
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
