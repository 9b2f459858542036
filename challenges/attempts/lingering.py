"""Scoring for a worker, which must not stand waiting while one program takes seconds.

A replay that outlasts `WAIT_S` is seen to its end by a thread of its owner's, and so is whatever
else they submit meanwhile. If the process dies, the sweep finds all of these.
"""

import logging
import threading
from collections import deque
from concurrent.futures import Future, wait
from uuid import UUID

from django.conf import settings
from django.db import close_old_connections, connections
from django.utils import timezone

from challenges.attempts.judging import (
    finish,
    finish_together,
    start_replay,
    unscored,
    unscored_among,
)
from challenges.models import Attempt
from simulator.protocol import Result

WAIT_S = 0.1
# Well within the sweep's patience, or it would give the same attempt to every other worker.
RENEW_EVERY_S = 2
# Beyond this the machine is overloaded, and a backlog is best left in its queues, in order.
MAX_OWNERS = 8
# Enough to keep the replay pool at work. A worker of its own has one core, for one at a time.
AT_ONCE = 2 * settings.REPLAY_PROCESSES if settings.EMBEDDED else 1

_Replaying = tuple[Attempt, Future[Result]]

logger = logging.getLogger(__name__)

_lock = threading.Lock()
# By owner: the attempt being replayed, and then those that wait for it.
_lines: dict[UUID, deque[UUID]] = {}


def judge_or_hand_over(*attempt_ids: str) -> None:
    """As `judge` for each, but it may return before a slow one's score is stored."""
    waiting = deque(unscored_among(attempt_ids))
    under_way: deque[_Replaying] = deque()
    ended: list[_Replaying] = []
    by_program: dict[tuple[int, str], Future[Result]] = {}
    while waiting or under_way:
        if waiting and len(under_way) < AT_ONCE:
            attempt = waiting.popleft()
            if not _joins_a_line(attempt):
                program = (attempt.version_id, attempt.program_text)
                if not _has_begun(by_program.get(program)):
                    by_program[program] = start_replay(attempt)
                under_way.append((attempt, by_program[program]))
            continue
        attempt, replay = under_way.popleft()
        if wait([replay], WAIT_S).done:
            ended.append((attempt, replay))
        else:
            finish_together(ended)
            ended = []
            _hand_over(attempt, replay)
    finish_together(ended)


def _has_begun(replay: Future[Result] | None) -> bool:
    """One that has not may be behind its owner's slow Test, so nobody else should wait for it."""
    return replay is not None and (replay.running() or replay.done()) and not replay.cancelled()


def _hand_over(attempt: Attempt, replay: Future[Result]) -> None:
    if _joins_a_line(attempt):
        # Its line replays it in its turn.
        replay.cancel()
    elif _opens_a_line(attempt):
        threading.Thread(target=_work, args=[attempt, replay], name="scoring", daemon=True).start()
    else:
        finish(attempt, replay)


def _joins_a_line(attempt: Attempt) -> bool:
    with _lock:
        line = _lines.get(attempt.owner_id)
        if line is not None and attempt.id not in line:
            line.append(attempt.id)
        return line is not None


def _opens_a_line(attempt: Attempt) -> bool:
    with _lock:
        if attempt.owner_id in _lines or len(_lines) >= MAX_OWNERS:
            return False
        _lines[attempt.owner_id] = deque([attempt.id])
        return True


def _work(first: Attempt, replay: Future[Result]) -> None:
    owner_id = first.owner_id
    try:
        _see_through(owner_id, first, replay)
        while attempt_id := _next_in_line(owner_id):
            if attempt := unscored(str(attempt_id)):
                _see_through(owner_id, attempt, start_replay(attempt))
    except Exception:
        logger.exception("Attempts of %s are left to the sweep", owner_id)
        with _lock:
            _lines.pop(owner_id, None)
    finally:
        connections.close_all()


def _see_through(owner_id: UUID, attempt: Attempt, replay: Future[Result]) -> None:
    while not wait([replay], RENEW_EVERY_S).done:
        with _lock:
            held = list(_lines[owner_id])
        Attempt.objects.filter(id__in=held).update(queued_at=timezone.now())
        close_old_connections()
    finish(attempt, replay)


def _next_in_line(owner_id: UUID) -> UUID | None:
    with _lock:
        line = _lines[owner_id]
        line.popleft()
        if not line:
            del _lines[owner_id]
        return line[0] if line else None
