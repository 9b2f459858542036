"""Who is new in a class, who on its list they may be, and carrying out the teacher's answers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from uuid import UUID

from django.db import transaction

from accounts.models import User
from accounts.names import sort_key
from accounts.personal_data import erase_person
from classrooms.classes.records import places_of
from classrooms.classes.students import enrol, enrolments_by_name
from classrooms.models import Classroom, Enrolment
from classrooms.newcomers.merging import merge_students
from classrooms.newcomers.ways_in import WayIn, are_two_people, ways_in_of
from classrooms.rosters.identity import name_key

ADMIT, TURN_AWAY = "admit", "turn-away"


@dataclass
class Newcomer:
    student: User
    ways_in: list[WayIn]
    # They asked to join a closed class, and are not in it.
    is_waiting: bool
    candidates: list[Enrolment] = field(default_factory=list)
    # Only ever offered to the teacher: a name or an address proves nothing.
    suggestion: Enrolment | None = None


@dataclass(frozen=True)
class Decision:
    newcomer: Newcomer
    # The student who they are, `ADMIT` or `TURN_AWAY`.
    outcome: Enrolment | str


def newcomers_in(
    classroom: Classroom, enrolments: Sequence[Enrolment] | None = None
) -> list[Newcomer]:
    """Those who wait, and those who could be someone else on the list."""
    enrolments = enrolments_by_name(classroom) if enrolments is None else enrolments
    people = {row.student_id: row.student for row in enrolments}
    requests = classroom.join_requests.exclude(student__in=people).select_related("student")
    waiting = {row.student_id: row.student for row in requests}
    ways = ways_in_of([*waiting, *people])
    found = []
    for student in [*sorted(waiting.values(), key=lambda u: sort_key(u.name)), *people.values()]:
        own = ways[student.id]
        if student.id in waiting or any(way.is_newcomer for way in own):
            others = (row for row in enrolments if row.student_id != student.id)
            candidates = [row for row in others if not are_two_people(own, ways[row.student_id])]
            if candidates or student.id in waiting:
                found.append(Newcomer(student, own, student.id in waiting, candidates))
    _suggest(found)
    return found


@transaction.atomic
def carry_out(classroom: Classroom, decisions: Sequence[Decision], teacher: User) -> None:
    """All of them or none. They must have been read under the class's lock."""
    for decision in decisions:
        student = decision.newcomer.student
        classroom.join_requests.filter(student=student).delete()
        if isinstance(decision.outcome, Enrolment):
            merge_students(student, decision.outcome.student, by=teacher)
        elif decision.outcome == ADMIT:
            enrol(student, classroom)
        elif has_nothing(student):
            erase_person(student)


def has_nothing(student: User) -> bool:
    held = (student.join_requests, student.workspaces, student.attempts, student.projects)
    return not (places_of(student).exists() or any(rows.exists() for rows in held))


def _suggest(newcomers: Sequence[Newcomer]) -> None:
    """Only where one newcomer fits one student, and nobody else fits either."""
    for newcomer in newcomers:
        labels = {way.label.casefold() for way in newcomer.ways_in if way.label}
        words = name_words(newcomer.student.name)
        rows = newcomer.candidates
        fitting = [row for row in rows if labels & _addresses(row)] or [
            row for row in rows if name_words(row.student.name) == words
        ]
        newcomer.suggestion = fitting[0] if len(fitting) == 1 else None
    wanted = Counter(each.suggestion for each in newcomers)
    taken: set[UUID] = set()
    for newcomer in newcomers:
        # Two newcomers, of two services, may each fit the other.
        if newcomer.suggestion and wanted[newcomer.suggestion] == 1:
            pair = {newcomer.student.id, newcomer.suggestion.student_id}
            if not pair & taken:
                taken |= pair
                continue
        newcomer.suggestion = None


def name_words(name: str) -> list[str]:
    return sorted(name_key(name).replace(",", " ").split())


def _addresses(row: Enrolment) -> set[str]:
    return {row.ids.get(key, "").casefold() for key in ("email", "username", "sisLoginId")}
