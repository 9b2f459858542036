"""Replaying stored attempts with today's engine. One `Review` is both shown and applied."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

import simulator
from accounts.audit import Action, record
from challenges.attempts.judging import replay_for_the_record, store_result
from challenges.catalogue.documents import document_text
from challenges.catalogue.entries import versions
from challenges.models import Attempt
from classrooms.audit import record_in
from classrooms.models import Assignment
from classrooms.models.assignment import CONTEXT_KIND as ASSIGNMENT
from common import queues
from simulator.protocol import Result
from versus.models import Round
from versus.models.round import CONTEXT_KIND
from versus.rounds.standings import Standing, standings_of

# Processors differ in the last bits of a sine. That is no change, and must not break a tie.
TOLERANCE = 1e-9
BATCH = 200
# A result that was stored without these gains them, and that changes no score.
MARKS = ("gain", "conceptsUsed")


@dataclass(frozen=True)
class Change:
    attempt_id: UUID
    context: str
    owner: str
    # None if it could not be scored the first time.
    before: Result | None
    after: Result


@dataclass
class Review:
    changes: list[Change] = field(default_factory=list)
    unchanged: list[UUID] = field(default_factory=list)
    # Of the unchanged, those whose result gains its marks.
    marked: dict[UUID, dict[str, Any]] = field(default_factory=dict)
    # The replay itself failed, with this error. They keep what they have.
    failed: dict[UUID, str] = field(default_factory=dict)
    # Still waiting for their first score, or in a round that has not closed.
    skipped: int = 0


def review(attempts: QuerySet[Attempt], progress: Callable[[int, int], object]) -> Review:
    """Replays them, behind rounds and practice, and stores nothing."""
    playing = [round_.context_key for round_ in Round.objects.filter(ended_at=None)]
    settled = attempts.exclude(status=Attempt.Status.QUEUED).exclude(context__in=playing)
    ids = list(settled.order_by("version", "submitted_at").values_list("id", flat=True))
    found = Review(skipped=attempts.count() - len(ids))
    for start in range(0, len(ids), BATCH):
        batch = Attempt.objects.filter(id__in=ids[start : start + BATCH]).select_related("owner")
        used = versions().filter(id__in=batch.values("version"))
        documents = {version.id: document_text(version) for version in used}
        for attempt in batch.order_by("version", "submitted_at"):
            _replay(attempt, documents[attempt.version_id], found)
        progress(min(start + BATCH, len(ids)), len(ids))
    return found


def _replay(attempt: Attempt, document: str, found: Review) -> None:
    try:
        result = replay_for_the_record(document, attempt.program_text, queues.BACKGROUND)
    except Exception as error:
        found.failed[attempt.id] = repr(error)
        return
    marks = {key: value for key, value in result.items() if key in MARKS}
    if attempt.result and _is_same(marks | attempt.result, result):
        found.unchanged.append(attempt.id)
        if marks.keys() - attempt.result.keys():
            found.marked[attempt.id] = marks | attempt.result
    else:
        owner = attempt.owner.name
        found.changes.append(Change(attempt.id, attempt.context, owner, attempt.result, result))


def _is_same(old: Any, new: Any) -> bool:
    if isinstance(old, dict) and isinstance(new, dict):
        return old.keys() == new.keys() and all(_is_same(old[key], new[key]) for key in old)
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(_is_same, old, new))
    if isinstance(old, int | float) and isinstance(new, int | float):
        return abs(old - new) <= TOLERANCE
    return bool(old == new)


def rounds_touched(found: Review) -> list[Round]:
    keys = (change.context.partition(":") for change in found.changes)
    codes = {code for kind, _colon, code in keys if kind == CONTEXT_KIND}
    return list(Round.objects.filter(code__in=codes, is_cancelled=False).order_by("id"))


def rank_changes(found: Review, round_: Round) -> list[tuple[Standing, int]]:
    """The new standing and the present rank of every player who would move."""
    ranks = {row.player.id: row.rank for row in standings_of(round_)}
    after = standings_of(round_, {change.attempt_id: change.after for change in found.changes})
    return [(row, ranks[row.player.id]) for row in after if row.rank != ranks[row.player.id]]


def apply(found: Review) -> None:
    """In short transactions, so that a lesson in progress never waits. Safe to run again."""
    for change in found.changes:
        with transaction.atomic():
            if attempt := Attempt.objects.select_for_update().filter(id=change.attempt_id).first():
                store_result(attempt, change.after)
                _record(attempt, change)
    for attempt_id, result in found.marked.items():
        Attempt.objects.filter(id=attempt_id).update(result=result)
    for start in range(0, len(found.unchanged), BATCH):
        confirmed = Attempt.objects.filter(id__in=found.unchanged[start : start + BATCH])
        confirmed.update(engine_version=simulator.ENGINE_VERSION)


def _record(attempt: Attempt, change: Change) -> None:
    """Practice is no one's grade, and a guest is in no school."""
    kind, _colon, key = attempt.context.partition(":")
    student, before, after = attempt.owner, _figures(change.before), _figures(change.after)
    if kind == ASSIGNMENT and (assignment := Assignment.objects.filter(id=int(key)).first()):
        record_in(assignment, Action.REJUDGE, by=None, about=student, before=before, after=after)
    elif kind == CONTEXT_KIND and student.has_account:
        place = f"round-{key}"
        record(Action.REJUDGE, by=None, about=student, place=place, before=before, after=after)


def _figures(result: Result | None) -> str:
    """The final score, and the completion."""
    if result is None:
        return ""
    final = f"{result['score']['final']:.2f}" if result["score"] else "–"
    return f"{final} ({result['completion']:.1f}%)"
