"""Asking the pool for a replay on someone's behalf."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

from challenges.catalogue.documents import document_text
from challenges.contexts import ChallengeInContext
from challenges.replays import pool
from common.json_text import encode_json

T = TypeVar("T")


class Replayer:
    """Making one may read the database; using it does not, so a socket can."""

    def __init__(self, place: ChallengeInContext) -> None:
        self._document = document_text(place.version)
        self._queue = place.context.queue
        # Callers with no cookie cannot be told apart, so together they get one person's share.
        self._person = str(place.user.id) if place.user else "anonymous"

    def start(self, job: Callable[..., T], program: Any, *more: Any) -> Future[T]:
        """Runs a function of `jobs` on the program. Raises Busy when the pool is full."""
        call = partial(job, self._document, encode_json(program), *more)
        return pool.submit(call, person=self._person, queue=self._queue)
