"""Turning a stored attempt into its stored score."""

import logging
from functools import partial
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import timezone

import simulator
from challenges.attempt_views import attempts_group, view_of
from challenges.catalogue import versions
from challenges.contexts import find_context
from challenges.documents import document_text
from challenges.models import Attempt
from challenges.replays import jobs, pool
from common.errors import NotFound
from common.realtime import publish
from simulator.protocol import Result

MAX_FAILURES = 3

logger = logging.getLogger(__name__)


def judge(attempt_id: str) -> None:
    """Scores an attempt that is still queued. Harmless to repeat, even at the same moment."""
    queued = Attempt.objects.filter(id=attempt_id, status=Attempt.Status.QUEUED)
    attempt = queued.first()
    if attempt is None:
        return
    document = document_text(versions().get(id=attempt.version_id))
    try:
        result = replay_for_the_record(document, attempt.program_text, attempt.queue)
    except Exception:
        logger.exception("The replay of %s failed", attempt)
        result = None
    with transaction.atomic():
        attempt = queued.select_for_update().first()
        if attempt is None:
            return
        if result is None:
            _count_failure(attempt)
        else:
            store_result(attempt, result)


def replay_for_the_record(document: str, program: str, queue: str) -> Result:
    """The result as it is stored: without the rig's own keys."""
    call = partial(jobs.result, document, program)
    if settings.EMBEDDED:
        # Here the worker is a thread of the web process.
        whole = pool.submit(call, person="worker", queue=queue, may_refuse=False).result()
    else:
        whole = call()
    kept: Any = {key: value for key, value in whole.items() if key in Result.__annotations__}
    return kept  # type: ignore[no-any-return]


def store_result(attempt: Attempt, result: Result) -> None:
    """Call it in a transaction."""
    attempt.status = Attempt.Status.SCORED
    attempt.scored_at = timezone.now()
    attempt.engine_version = simulator.ENGINE_VERSION
    attempt.result = result
    attempt.completion = result["completion"]
    attempt.progress = result["progress"]
    attempt.final_score = result["score"]["final"] if result["score"] else None
    attempt.beats_idle = result["beatsIdle"]
    attempt.save()
    _announce(attempt)


def _count_failure(attempt: Attempt) -> None:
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
