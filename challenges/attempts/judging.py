"""Turning a stored attempt into its stored score."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

import simulator
from challenges.attempts.shown import attempts_group, view_of
from challenges.catalogue.documents import document_with
from challenges.contexts import find_context
from challenges.models import Attempt
from challenges.replays import jobs, pool
from common.durability import repeatable_transaction
from common.errors import NotFound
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
    try:
        return _queued(attempt_id).annotate(digest=F("version__digest")).get()
    except Attempt.DoesNotExist:
        return None


def start_replay(attempt: Attempt) -> Future[Result]:
    """Of an attempt from `unscored`. It takes its owner's share of the replay pool."""
    document = document_with(vars(attempt)["digest"])
    return _start(document, attempt.program_text, attempt.queue, str(attempt.owner_id))


def finish(attempt: Attempt, replay: Future[Result]) -> None:
    queued = _queued(attempt.id)
    try:
        result = replay.result()
    except Exception:
        logger.exception("The replay of %s failed", attempt)
        _count_failure(queued)
        return
    with repeatable_transaction():
        # One that changed hands meanwhile is left to the sweep, so that the right person hears.
        _store(queued.filter(owner_id=attempt.owner_id), attempt, result)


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
    _store(Attempt.objects.filter(id=attempt.id), attempt, result)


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


def _store(row: QuerySet[Attempt], attempt: Attempt, result: Result) -> None:
    """Does nothing if `row` no longer matches."""
    scored = scored_fields(result)
    if row.update(**scored):
        vars(attempt).update(scored)
        _announce(attempt)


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
        _announce(attempt)


def _announce(attempt: Attempt) -> None:
    event = {
        "type": "attempt.changed",
        "place": [attempt.version_id, attempt.context],
        "attempt": view_of(attempt),
    }
    publish(attempts_group(attempt.owner_id), event)
    try:
        context = find_context(attempt.context)
    except NotFound:
        # It was deleted while the attempt waited, so there is nobody else to tell.
        return
    context.after_score(attempt)
