"""What lies behind one cell of the grid."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Prefetch
from django.utils import timezone

from challenges.models.variant import base_of
from classrooms.concepts.grid import Cell
from classrooms.concepts.names import name_of
from classrooms.gradebook.grades import Mark, Try
from classrooms.gradebook.reading import grades_of
from classrooms.models import Activity, Enrolment, Mistake
from classrooms.pairs.reading import made_with
from classrooms.practice.evidence import class_mastery, day_of


class Piece(NamedTuple):
    """One challenge that bears on the concept."""

    mark: Mark
    # Each submission, and whether the estimate rests on it.
    tries: Sequence[tuple[Try, bool]]
    # The numbers of the challenge's hints that were opened.
    hints: Sequence[int]
    advice: Sequence[str]
    mistakes: Sequence[str]
    # With whom any of its submissions was made.
    partners: Sequence[str]


def evidence_of(enrolment: Enrolment, concept: str) -> tuple[Cell, list[Piece]]:
    """The latest assignment first."""
    trace = class_mastery(enrolment.classroom, [enrolment])[enrolment.id].trace(concept)
    counted = {one.day for one in trace.evidence}
    activities = _activities(enrolment)
    pieces = []
    grades = grades_of(enrolment)
    shared = made_with(one.id for grade in grades for mark in grade.marks for one in mark.tries)
    for grade in reversed(grades):
        for mark in grade.marks:
            version = mark.item.version
            own = activities[grade.assignment.id, version.id]
            opened = max((each.hints_opened for each in own), default=0)
            advice = [code for each in own for code in each.advice_read]
            made = [mistake.code for each in own for mistake in each.mistakes.all()]
            if concept in version.concepts and (mark.tries or opened or advice or made):
                tries = [(one, day_of(one.submitted_at) in counted) for one in mark.tries]
                read, seen = ([name_of(code, version) for code in it] for it in (advice, made))
                partners = sorted({name for one in mark.tries for name in shared.get(one.id, [])})
                pieces.append(Piece(mark, tries, range(1, opened + 1), read, seen, partners))
    hints = sum(len(piece.hints) + len(piece.advice) for piece in pieces)
    return Cell(concept, trace.level(day_of(timezone.now())), hints), pieces


def _activities(enrolment: Enrolment) -> dict[tuple[int, int], list[Activity]]:
    """By assignment, and the version that was assigned."""
    mistakes = Prefetch("mistakes", Mistake.objects.defer("example_text").order_by("made_at"))
    rows = enrolment.activities.defer("program_text", "result").annotate(assigned=base_of())
    found: dict[tuple[int, int], list[Activity]] = defaultdict(list)
    for activity in rows.prefetch_related(mistakes):
        found[activity.assignment_id, vars(activity)["assigned"]].append(activity)
    return found
