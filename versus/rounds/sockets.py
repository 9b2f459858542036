"""A round's socket.

Nothing is published to it. Each process reads each watched round a few times a second, however
many are watching, and sends to those whose view has changed. So a burst of joins or submissions
costs one update, a phase that changes with the clock needs no message, and none can be lost.
"""

import asyncio
import logging

from channels.db import database_sync_to_async

from accounts.sockets import PersonalSocket
from common.errors import NotFound
from common.sockets import CLOSE_NO_ACCESS
from versus.models import Phase
from versus.rounds.access import members_only, require_member
from versus.rounds.rows import find_round
from versus.rounds.snapshot import Snapshot
from versus.schemas import RoundView

LOOK_EVERY_S = 0.3
SENDS_BETWEEN_PAUSES = 20

logger = logging.getLogger(__name__)
_rooms: dict[str, "Room"] = {}


class RoundSocket(PersonalSocket):
    _room: "Room | None" = None
    _shown: RoundView | None = None

    async def opened(self) -> None:
        await super().opened()
        code = await database_sync_to_async(self._admit)()
        self._room = _rooms[code] = _rooms.get(code) or Room(code)
        self._room.arrivals.add(self)

    async def closed(self) -> None:
        if self._room:
            self._room.arrivals.discard(self)
            self._room.sockets.discard(self)

    async def show(self, snapshot: Snapshot) -> None:
        assert self.user is not None
        view = snapshot.view_for(self.user.id, brief=True)
        steady: RoundView = {**view, "serverTime": 0}
        if steady != self._shown:
            self._shown = steady
            await self.send_json({"type": "round", "round": view})
        if not snapshot.includes(self.user.id):
            await self.end(CLOSE_NO_ACCESS)

    def _admit(self) -> str:
        try:
            round_ = find_round(self.scope["url_route"]["kwargs"]["code"])
        except NotFound:
            # Nothing rations sockets, so they must not tell a wrong code from someone else's.
            raise members_only() from None
        require_member(round_, self.user)
        return round_.code


class Room:
    """One round's sockets in this process."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.sockets: set[RoundSocket] = set()
        # They wait for the next look, since one already under way may be older than their joining.
        self.arrivals: set[RoundSocket] = set()
        self._snapshot: Snapshot | None = None
        self._task = asyncio.create_task(self._watch())

    async def _watch(self) -> None:
        try:
            while self.sockets or self.arrivals:
                try:
                    await self._look()
                except NotFound:
                    for socket in list(self.sockets):
                        await socket.end(CLOSE_NO_ACCESS)
                except Exception as error:
                    self._snapshot = None
                    logger.warning("Round %s could not be read: %r", self.code, error)
                await asyncio.sleep(LOOK_EVERY_S)
        finally:
            del _rooms[self.code]

    async def _look(self) -> None:
        newcomers, self.arrivals = self.arrivals, set()
        self.sockets |= newcomers
        before = self._snapshot
        self._snapshot = snapshot = await database_sync_to_async(self._read)()
        audience = newcomers if snapshot is before else self.sockets
        for number, socket in enumerate(list(audience), 1):
            await socket.show(snapshot)
            if number % SENDS_BETWEEN_PAUSES == 0:
                # Lets poses through.
                await asyncio.sleep(0)

    def _read(self) -> Snapshot:
        round_, last = find_round(self.code), self._snapshot
        is_same = last and (last.round.revision, last.phase) == (round_.revision, round_.phase)
        # A submission leaves the round's row alone, so that 300 of them do not queue for it.
        if last and is_same and last.phase not in (Phase.RUNNING, Phase.GRADING):
            return last
        return Snapshot(round_)
