"""The answers to one assignment that are alike: for each student, the attempt that counts."""

import json
from collections import defaultdict
from dataclasses import dataclass
from typing import Any, NamedTuple
from uuid import UUID

import simulator
from challenges.catalogue.documents import loaded
from challenges.models import Attempt, ChallengeVersion
from classrooms.gradebook.grades import Gradebook, Mark, Try
from classrooms.models import Assignment, AssignmentItem, Enrolment
from classrooms.pairs.reading import teams_in
from simulator.likeness.comparing import Answer, alike_answers
from simulator.likeness.exact import fingerprint
from simulator.likeness.outline import Step, outline_of


class Handed(NamedTuple):
    enrolment: Enrolment
    attempt_id: UUID


@dataclass(frozen=True)
class Match:
    item: AssignmentItem
    first: Handed
    second: Handed
    # Statements that are not the starter's: the like ones, and all of the shorter answer's.
    alike: int
    among: int
    # Apart from face, layout and comments.
    is_same: bool


class Note(NamedTuple):
    """A match, as it is shown beside one of its two attempts."""

    match: Match
    other: Enrolment


def compared_try(mark: Mark) -> Try | None:
    return mark.best or (mark.tries[-1] if mark.tries else None)


def matches_in(book: Gradebook, assignment: Assignment) -> list[Match]:
    """By challenge, the most alike first, in a fixed number of queries."""
    handed: dict[AssignmentItem, list[Handed]] = {item: [] for item in assignment.items.all()}
    for grade in book.column(assignment):
        for mark in grade.marks:
            if one := compared_try(mark):
                handed[mark.item].append(Handed(grade.enrolment, one.id))
    attempts = Attempt.objects.only("version_id", "program_text").in_bulk(
        [each.attempt_id for rows in handed.values() for each in rows]
    )
    teams = teams_in(assignment)
    varied = _starters_of({row.version_id for row in attempts.values()}, assignment)
    matches = []
    for item, rows in handed.items():
        if len(rows) < 2:
            continue
        challenge = loaded(item.version)
        theirs = [attempts[each.attempt_id] for each in rows]
        distinct = {attempt.program_text: attempt for attempt in theirs}
        outlines = {text: _steps(each.program, challenge) for text, each in distinct.items()}
        answers = [
            Answer(outlines[attempt.program_text], teams.get(row.enrolment.student_id, row))
            for row, attempt in zip(rows, theirs, strict=True)
        ]
        starters = [challenge.starter, *(varied.get(each.version_id) for each in theirs)]
        given = [step for starter in starters for step in _steps(starter, challenge)]
        for like in alike_answers(answers, given, _steps(challenge.reference, challenge)):
            is_same = len({fingerprint(theirs[at].program, challenge) for at in like[:2]}) == 1
            matches.append(
                Match(item, rows[like.first], rows[like.second], like.alike, like.among, is_same)
            )
    return matches


def notes_in(book: Gradebook, assignment: Assignment) -> dict[UUID, list[Note]]:
    """By attempt."""
    notes = defaultdict(list)
    for match in matches_in(book, assignment):
        notes[match.first.attempt_id].append(Note(match, match.second.enrolment))
        notes[match.second.attempt_id].append(Note(match, match.first.enrolment))
    return dict(notes)


def _starters_of(version_ids: set[int], assignment: Assignment) -> dict[int, Any]:
    """Of variants, without loading each challenge: a class may have hundreds."""
    assigned = {item.version_id for item in assignment.items.all()}
    variants = ChallengeVersion.objects.filter(id__in=version_ids - assigned)
    documents = variants.values_list("id", "document_text").iterator(20)
    return {version_id: json.loads(text).get("starter") for version_id, text in documents}


def _steps(program: object, challenge: simulator.Challenge) -> list[Step]:
    bare = simulator.bare_program(program)
    return outline_of(bare, challenge.vocabulary).steps if bare else []
