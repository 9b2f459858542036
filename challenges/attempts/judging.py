"""Turning a stored attempt into its stored score."""

import logging
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partial
from typing import Any, TypeVar
from uuid import UUID

from django.conf import settings
from django.db import OperationalError, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

import simulator
from challenges.attempts.shown import attempts_group, view_in
from challenges.catalogue.documents import document_with
from challenges.contexts import Context, context_if_any
from challenges.models import Attempt
from challenges.replays import jobs, pool
from common.durability import repeatable_transaction
from common.prepared import prepared
from common.realtime import publish
from simulator.protocol import Result

MAX_FAILURES = 3

T = TypeVar("T")

logger = logging.getLogger(__name__)
# A worker of its own has no poses to hold up, and may not start processes.
_threads = ThreadPoolExecutor(16, "replay")


def judge(attempt_id: str) -> None:
    """Scores an attempt that is still queued. Harmless to repeat, even at the same moment."""
    if attempt := unscored(attempt_id):
        finish(attempt, start_replay(attempt))


def unscored(attempt_id: str) -> Attempt | None:
    return next(iter(unscored_among([attempt_id])), None)


def unscored_among(attempt_ids: Sequence[str]) -> list[Attempt]:
    """Oldest first."""
    queued = Attempt.objects.filter(id__in=attempt_ids, status=Attempt.Status.QUEUED)
    return list(queued.annotate(digest=F("version__digest")).order_by("submitted_at"))


def start_replay(attempt: Attempt) -> Future[Result]:
    """Of an attempt from `unscored`. It takes its owner's share of the replay pool."""
    document = document_with(vars(attempt)["digest"])
    return _start(document, attempt.program_text, attempt.queue, str(attempt.owner_id))


def finish(attempt: Attempt, replay: Future[Result]) -> None:
    finish_together([(attempt, replay)])


def finish_together(replays: Iterable[tuple[Attempt, Future[Result]]]) -> None:
    """Stores their scores in one transaction."""
    scores = []
    for attempt, replay in replays:
        try:
            scores.append((attempt, replay.result()))
        except Exception:
            logger.exception("The replay of %s failed", attempt)
            _count_failure(_queued(attempt.id))
    try:
        _store_together(scores)
    except OperationalError:
        raise
    except Exception:
        if len(scores) == 1:
            raise
        # What follows one score has failed, which must not cost the others theirs.
        for score in scores:
            try:
                _store_together([score])
            except Exception:
                logger.exception("The score of %s is left to the sweep", score[0])


@prepared
def _awaiting_score(attempt_id: UUID, owner_id: UUID) -> QuerySet[Attempt]:
    """One that changed hands meanwhile is left to the sweep, so that the right person hears."""
    return _queued(attempt_id).filter(owner=owner_id)


def _store_together(scores: list[tuple[Attempt, Result]]) -> None:
    if not scores:
        return
    context_of = cache(context_if_any)
    with repeatable_transaction():
        # In one order, so that two workers never wait for each other's rows.
        for attempt, result in sorted(scores, key=lambda score: (score[0].owner_id, score[0].id)):
            scored = scored_fields(result)
            if _awaiting_score.update(scored, attempt.id, attempt.owner_id):
                vars(attempt).update(scored)
                _announce(attempt, context_of(attempt.context))


def replay_for_the_record(document: str, program: str, queue: str) -> Result:
    """The result as it is stored."""
    return _start(document, program, queue, "worker").result()


def _start(document: str, program: str, queue: str, person: str) -> Future[Result]:
    return start_in_worker(partial(jobs.summary, document, program), queue, person)


def start_in_worker(call: Callable[[], T], queue: str, person: str) -> Future[T]:
    """Runs a function of `jobs` for a task."""
    if settings.EMBEDDED:
        # Here the worker is a thread of the web process.
        return pool.submit(call, person=person, queue=queue, may_refuse=False)
    return _threads.submit(call)


def _queued(attempt_id: str | UUID) -> QuerySet[Attempt]:
    return Attempt.objects.filter(id=attempt_id, status=Attempt.Status.QUEUED)


def store_result(attempt: Attempt, result: Result) -> None:
    """Call it in a transaction."""
    scored = scored_fields(result)
    if Attempt.objects.filter(id=attempt.id).update(**scored):
        vars(attempt).update(scored)
        _announce(attempt, context_if_any(attempt.context))


def scored_fields(result: Result) -> dict[str, Any]:
    return {
        "status": Attempt.Status.SCORED,
        "scored_at": timezone.now(),
        "engine_version": simulator.ENGINE_VERSION,
        "result": result,
        "completion": result["completion"],
        "progress": result["progress"],
        "final_score": result["score"]["final"] if result["score"] else None,
        "beats_idle": result["beatsIdle"],
    }


@transaction.atomic
def _count_failure(queued: QuerySet[Attempt]) -> None:
    attempt = queued.select_for_update().first()
    if attempt is None:
        return
    attempt.failures += 1
    if attempt.failures >= MAX_FAILURES:
        attempt.status = Attempt.Status.FAILED
    attempt.save()
    if attempt.status == Attempt.Status.FAILED:
        _announce(attempt, context_if_any(attempt.context))


def _announce(attempt: Attempt, context: Context | None) -> None:
    event = {
        "type": "attempt.changed",
        "place": [attempt.version_id, attempt.context],
        "attempt": view_in(context, attempt),
    }
    publish(attempts_group(attempt.owner_id), event)
    # It may have been deleted while the attempt waited.
    if context:
        context.after_score(attempt)
