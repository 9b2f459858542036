"""The workbench's socket: controls in; poses, log lines and scores out."""

import asyncio
import time
from collections.abc import Sequence
from concurrent.futures import Future
from typing import Any, TypeVar

from channels.db import database_sync_to_async
from django.utils.translation import gettext

import simulator
from accounts.models import Role
from accounts.sockets import PersonalSocket
from challenges.attempts.shown import attempts_group
from challenges.attempts.storing import attempts_shown, best_view
from challenges.catalogue.documents import loaded
from challenges.contexts import PRACTICE, open_in_context, require_no_barrier
from challenges.hidden_worlds import is_competing, require_world
from challenges.replays import jobs
from challenges.replays.requests import Replayer
from challenges.schemas import SnapshotMessage
from challenges.workbench.following import Forwarder, WorkKey
from challenges.workbench.observers import ObserverCalls
from common.errors import NotFound, NotSignedIn, Rejection
from common.sockets import CLOSE_NO_ACCESS
from simulator.protocol import Control, EngineMessage, InspectControl, WorldControl

ATTEMPTS_IN_SNAPSHOT = 10
KEEP_ALIVE_S = 4

T = TypeVar("T")


class WorkbenchSocket(PersonalSocket):
    _streaming: asyncio.Task[None] | None = None
    _observer_calls: ObserverCalls | None = None
    _forwarder: Forwarder | None = None
    # The program being played, until its result has been reported.
    _unreported: Any = None

    async def opened(self) -> None:
        await super().opened()
        if self.user:
            await self.join(attempts_group(self.user.id))
        await self.send_json(await database_sync_to_async(self._open)())
        if self.user:
            spot = WorkKey(self.user.id, self.place.version.id, self.place.context.key)
            self._forwarder = Forwarder(self, spot, self._run_for_followers)
            await self._forwarder.open()
        await self._start_observing()
        await self._send_all(self.playback.snapshot())

    async def received(self, message: dict[str, Any]) -> None:
        try:
            control = simulator.parse_control(message)
        except simulator.BadControl as error:
            raise Rejection.of(simulator.translate(error.problems, gettext), status=400) from None
        if isinstance(control, InspectControl) or self.playback.needs_recording(control):
            if self.user and self.user.role == Role.STUDENT:
                await database_sync_to_async(require_no_barrier)(self.user, self.place.context.key)
            await self._check_world()
        if isinstance(control, InspectControl):
            await self._inspect(control)
        else:
            await self._play(control, message.get("program"))

    async def closed(self) -> None:
        if self._streaming:
            self._streaming.cancel()
        if self._forwarder:
            await self._forwarder.close()
        if self._observer_calls:
            await self._observer_calls.close()

    async def follower_asked(self, event: dict[str, Any]) -> None:
        if self._forwarder:
            await self._forwarder.hear(event)

    async def access_changed(self, event: dict[str, Any]) -> None:
        place = self.place
        asked = (place.version.challenge.slug, place.version.number, place.context.key)
        try:
            await database_sync_to_async(open_in_context)(self.user, *asked)
        except Rejection:
            await self.end(CLOSE_NO_ACCESS)

    async def attempt_changed(self, event: dict[str, Any]) -> None:
        if event["place"] == [self.place.version.id, self.place.context.key]:
            attempt = simulator.translate(event["attempt"], gettext)
            best = await database_sync_to_async(best_view)(self.place)
            await self.send_json({"type": "attempt", "attempt": attempt, "best": best})

    def _open(self) -> SnapshotMessage:
        self._open_in_context()
        shown = attempts_shown(self.place, ATTEMPTS_IN_SNAPSHOT)
        return {"type": "snapshot", "attempts": shown["items"], "best": shown["best"]}

    def _open_in_context(self) -> None:
        # A page that reconnects must not carry on as whoever has signed in since.
        if "person" in self.query and self.query["person"] != str(self.user and self.user.id):
            raise NotSignedIn
        number = self.query.get("version")
        if number is not None and not (number.isdecimal() and len(number) < 10):
            raise NotFound(gettext("There is no such challenge."))
        slug = self.scope["url_route"]["kwargs"]["slug"]
        context = self.query.get("context", PRACTICE)
        self.place = open_in_context(self.user, slug, int(number) if number else None, context)
        self.has_aids = self.place.context.has_aids(self.user)
        self._observer = self.user and self.place.context.attend(self.user, self.place.version)
        self.replayer = Replayer(self.place)
        challenge = loaded(self.place.version).shown(self.replayer.stage.opened)
        self.playback = simulator.Playback.of(challenge, time.monotonic)
        self._at_rest = self.playback.snapshot()

    async def _offer_world(self, world: int) -> None:
        """Asks afresh each time, since a score may have opened a hidden world or closed it."""

        def ask() -> tuple[Replayer, simulator.Challenge]:
            opened = require_world(self.place, world)
            return Replayer(self.place, opened), loaded(self.place.version).shown(opened)

        self.replayer, challenge = await database_sync_to_async(ask)()
        self.playback.offer(challenge)
        if self._forwarder and world in self.replayer.stage.opened:
            self._forwarder.forward(self._at_rest)

    async def _check_world(self) -> None:
        """An opened world outlasts the next score, but not the start of a round played on it."""
        if not self.user or not self._is_in_hidden_world or not self.place.context.hides_worlds:
            return
        if await database_sync_to_async(is_competing)(self.user.id, self.place.version.id):
            await self._play(WorldControl(type="world", world=0), None)

    @property
    def _is_in_hidden_world(self) -> bool:
        return self.playback.world in self.replayer.stage.opened

    def _run_for_followers(self) -> list[EngineMessage]:
        # A follower may be a projector, and the world was opened to one student alone.
        return self._at_rest if self._is_in_hidden_world else self.playback.snapshot()

    async def _start_observing(self) -> None:
        if not self._observer:
            return
        for group in self._observer.groups:
            await self.join(group)
        self._observer_calls = ObserverCalls(self._observer, self)
        if greeting := await database_sync_to_async(self._observer.opened)():
            await self.send_json(greeting)

    async def _inspect(self, control: InspectControl) -> None:
        inspection = self.replayer.inspect(control, self.playback.world, self.has_aids)
        await self._send_all([await self._answer_of(inspection)])

    async def _play(self, control: Control, program: Any) -> None:
        recording = None
        if isinstance(control, WorldControl):
            await self._offer_world(control.world)
        if self.playback.needs_recording(control):
            asked = (program, self.playback.world, getattr(control, "trace", False))
            recording = await self._answer_of(self.replayer.start(jobs.recording, *asked))
        # The control may change when the next frame is due.
        if self._streaming:
            self._streaming.cancel()
        messages = self.playback.handle(control, recording)
        if recording and not recording.result.get("errors"):
            self._unreported = program
        await self._send_all(messages)
        self._streaming = asyncio.create_task(self._stream())

    async def _answer_of(self, replay: Future[T]) -> T:
        """Pings wait meanwhile like any message, and the browser must not give the link up."""
        answer = asyncio.wrap_future(replay)
        try:
            while not (await asyncio.wait([answer], timeout=KEEP_ALIVE_S))[0]:
                await self.send_json({"type": "pong"})
            return answer.result()
        finally:
            answer.cancel()

    async def _stream(self) -> None:
        while (delay := self.playback.seconds_until_due()) is not None:
            await asyncio.sleep(delay)
            # daphne's send never waits, so a cancel cannot fall between a tick and its messages.
            await self._send_all(self.playback.tick())

    async def _send_all(self, messages: Sequence[EngineMessage]) -> None:
        if self._forwarder and not self._is_in_hidden_world:
            self._forwarder.forward(messages)
        for message in messages:
            if message["type"] == "state" and message["result"] and self._unreported:
                if self._observer_calls:
                    self._observer_calls.ran(self._unreported, message["result"])
                self._unreported = None
            # These have nothing to translate, and are most of the traffic.
            is_wordless = message["type"] in ("frames", "trace")
            await self.send_json(message if is_wordless else simulator.translate(message, gettext))
