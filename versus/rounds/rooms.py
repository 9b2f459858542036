"""Keeping the sockets of every watched round up to date.

Nothing is published to them. A few times a second, each process asks in two queries which of its
rounds have changed, however many rounds and watchers it has. So a burst of joins or submissions
costs one update, a phase that changes with the clock needs no message, and none can be lost.
"""

import asyncio
import logging
from typing import Protocol

from channels.db import database_sync_to_async
from django.db.models import Count

from accounts.models import User
from challenges.models import Attempt
from common.errors import NotFound
from common.sockets import CLOSE_NO_ACCESS
from versus.models import Phase, Round
from versus.rounds.rows import find_round
from versus.rounds.snapshot import Snapshot

LOOK_EVERY_S = 0.3
SENDS_BETWEEN_PAUSES = 20

logger = logging.getLogger(__name__)


class Watcher(Protocol):
    user: User | None

    async def show(self, snapshot: Snapshot) -> None: ...

    async def end(self, code: int) -> None: ...


class Room:
    """One round's sockets in this process."""

    def __init__(self, code: str) -> None:
        self.code = code
        self._sockets: set[Watcher] = set()
        # They wait for the next look, since one already under way may be older than their joining.
        self.arrivals: set[Watcher] = set()
        self._newcomers: set[Watcher] = set()
        self.snapshot: Snapshot | None = None
        self._attempts = 0

    def leave(self, socket: Watcher) -> None:
        for sockets in (self._sockets, self.arrivals, self._newcomers):
            sockets.discard(socket)

    def admit_arrivals(self) -> bool:
        """Whether anyone is here."""
        self._newcomers |= self.arrivals
        self._sockets |= self.arrivals
        self.arrivals = set()
        return bool(self._sockets)

    async def look(self, revision: int | None, attempts: int) -> None:
        snapshot, audience = self.snapshot, self._newcomers
        if snapshot is None or not snapshot.is_current(revision):
            snapshot = await database_sync_to_async(lambda: Snapshot(find_round(self.code)))()
            audience = self._sockets
        # A submission leaves the round's row alone, so that 300 of them do not queue for it.
        elif attempts != self._attempts:
            await database_sync_to_async(snapshot.read_senders)()
            audience = audience | self._hosts()
        self.snapshot, self._attempts = snapshot, attempts
        await self._show(snapshot, audience)

    async def close(self) -> None:
        for socket in list(self._sockets):
            await socket.end(CLOSE_NO_ACCESS)

    def counted_context(self) -> str | None:
        """Where to count attempts, if it matters: only the host is told who has submitted."""
        if self.snapshot and self.snapshot.phase in (Phase.RUNNING, Phase.GRADING):
            return self.snapshot.round.context_key if self._hosts() else None
        return None

    def _hosts(self) -> set[Watcher]:
        host_id = self.snapshot and self.snapshot.round.host_id
        return {one for one in self._sockets if one.user and one.user.id == host_id}

    async def _show(self, snapshot: Snapshot, audience: set[Watcher]) -> None:
        self._newcomers = set()
        for number, socket in enumerate(list(audience), 1):
            await socket.show(snapshot)
            if number % SENDS_BETWEEN_PAUSES == 0:
                # Lets poses through.
                await asyncio.sleep(0)


_rooms: dict[str, Room] = {}
_watching: set[asyncio.Task[None]] = set()


def enter(code: str, socket: Watcher) -> Room:
    room = _rooms[code] = _rooms.get(code) or Room(code)
    room.arrivals.add(socket)
    if not _watching:
        _watching.add(asyncio.create_task(_watch()))
    return room


async def _watch() -> None:
    try:
        while rooms := _occupied_rooms():
            try:
                await _look_at(rooms)
            except Exception as error:
                logger.warning("The rounds could not be read: %r", error)
            await asyncio.sleep(LOOK_EVERY_S)
    finally:
        _watching.clear()


def _occupied_rooms() -> list[Room]:
    for room in list(_rooms.values()):
        if not room.admit_arrivals():
            del _rooms[room.code]
    return list(_rooms.values())


async def _look_at(rooms: list[Room]) -> None:
    codes = [room.code for room in rooms]
    counted = {key: room.code for room in rooms if (key := room.counted_context())}
    revisions, attempts = await database_sync_to_async(_read_changes)(codes, counted)
    for room in rooms:
        try:
            await room.look(revisions.get(room.code), attempts.get(room.code, 0))
        except NotFound:
            await room.close()
        except Exception as error:
            room.snapshot = None
            logger.warning("Round %s could not be read: %r", room.code, error)


def _read_changes(codes: list[str], counted: dict[str, str]) -> tuple[dict[str, int], ...]:
    """By code: each round's revision, and the number of attempts in the counted contexts."""
    revisions = Round.objects.filter(code__in=codes).values_list("code", "revision")
    attempts = Attempt.objects.filter(context__in=counted).values_list("context")
    return dict(revisions), {counted[key]: count for key, count in attempts.annotate(Count("pk"))}
