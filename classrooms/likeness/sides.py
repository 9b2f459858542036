"""Two students' programs and their histories, to be shown beside each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

import simulator
from challenges.catalogue.documents import loaded
from challenges.models import Attempt, Workspace, WorkspaceCopy
from classrooms.gradebook.grades import Gradebook, Mark, Try
from classrooms.likeness.finding import compared_try
from classrooms.models import AssignmentItem, Enrolment
from classrooms.pairs.reading import made_with
from common.errors import or_not_found
from simulator.likeness.comparing import line_up
from simulator.likeness.outline import outline_of

MOST_EVENTS = 100


class Line(NamedTuple):
    text: str
    is_alike: bool
    is_given: bool


class Event(NamedTuple):
    at: datetime
    # Of a save.
    blocks: int | None = None
    # Of a submission.
    attempt: Try | None = None
    partners: Sequence[str] = ()


@dataclass(frozen=True)
class Side:
    enrolment: Enrolment
    shown: Try
    lines: list[Line]
    history: list[Event]


def sides_of(item: AssignmentItem, enrolments: list[Enrolment]) -> list[Side]:
    """Both as Python, so that blocks and text can be read against each other."""
    challenge, assignment = loaded(item.version), item.assignment
    grades = Gradebook([assignment], enrolments).column(assignment)
    marks = [mark for grade in grades for mark in grade.marks if mark.item == item]
    nothing = _("One of them has handed in nothing for this challenge.")
    shown = [or_not_found(compared_try(mark), nothing) for mark in marks]
    texts = [_as_python(Attempt.objects.get(id=one.id).program, challenge) for one in shown]
    outlines = [outline_of({"python": text}, challenge.vocabulary) for text in texts]
    starter = simulator.bare_program(challenge.starter)
    given = outline_of(starter, challenge.vocabulary).steps if starter else []
    places = line_up(outlines[0].steps, outlines[1].steps, lambda a, b: 1 + (a == b))
    sides = []
    for at, (steps, numbers) in enumerate(outlines):
        from_starter = {line for step, line in zip(steps, numbers, strict=True) if step in given}
        alike = {numbers[place[at]] for place in places} - from_starter
        lines = [
            Line(text, number in alike, number in from_starter)
            for number, text in enumerate(texts[at].rstrip().split("\n"), 1)
        ]
        sides.append(Side(enrolments[at], shown[at], lines, _history(enrolments[at], marks[at])))
    return sides


def _as_python(program: dict[str, Any], challenge: simulator.Challenge) -> str:
    faces = program if "python" in program else simulator.faces_of(program, challenge.vocabulary)
    return str(faces["python"]) if faces else ""


def _history(enrolment: Enrolment, mark: Mark) -> list[Event]:
    """Saves and submissions, oldest first. Of very many, the latest."""
    # With their own variant, the work is saved under the variant's challenge.
    tried = Attempt.objects.filter(id=mark.tries[-1].id).values("version__challenge")
    workspaces = Workspace.objects.filter(
        owner=enrolment.student_id, context=mark.item.assignment.context_key, challenge__in=tried
    )
    copies = WorkspaceCopy.objects.filter(workspace__in=workspaces)
    saves = {
        Event(*row)
        for rows in (workspaces, copies)
        for row in rows.values_list("saved_at", "block_count")
    }
    tries = mark.tries[-MOST_EVENTS:]
    partners = made_with(one.id for one in tries)
    submissions = [Event(one.submitted_at, None, one, partners.get(one.id, ())) for one in tries]
    return sorted([*saves, *submissions], key=lambda event: event.at)[-MOST_EVENTS:]
