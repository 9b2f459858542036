"""Asking the pool for a replay on someone's behalf."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

from challenges.catalogue.documents import document_text
from challenges.contexts import ChallengeInContext
from challenges.hidden_worlds import always_open
from challenges.replays import jobs, pool
from common.json_text import encode_json
from simulator.protocol import InspectControl, InspectionMessage, Problem

T = TypeVar("T")


class Replayer:
    """Making one may read the database; using it does not, so a socket can.

    `opened` comes from `challenges.hidden_worlds`. Other hidden worlds are never played.
    """

    def __init__(self, place: ChallengeInContext, opened: tuple[int, ...] = ()) -> None:
        self.stage = jobs.Stage(document_text(place.version), opened or always_open(place))
        self._queue = place.context.queue
        # Callers with no cookie cannot be told apart, so together they get one person's share.
        self._person = str(place.user.id) if place.user else "anonymous"

    def start(self, job: Callable[..., T], program: Any, *more: Any) -> Future[T]:
        """Runs a function of `jobs` on the program. Raises Busy when the pool is full."""
        call = partial(job, self.stage, encode_json(program), *more)
        return pool.submit(call, person=self._person, queue=self._queue)

    def check(self, program: Any) -> Future[list[Problem]]:
        """Never refused: it is for a submission, which may have no time to try again."""
        call = partial(jobs.problems, self.stage, encode_json(program))
        return pool.submit(call, person=self._person, queue=self._queue, may_refuse=False)

    def inspect(
        self, control: InspectControl, world: int, with_paths: bool
    ) -> Future[InspectionMessage]:
        asked = (control.source_block_id, control.request_id, with_paths, world, control.faces)
        return self.start(jobs.inspection, control.program, *asked)
