"""Keeping the sockets of every watched round up to date.

Nothing is published to them. A few times a second, each process asks in two queries which of its
rounds have changed, however many rounds and watchers it has. So a burst of joins or submissions
costs one update, a phase that changes with the clock needs no message, and none can be lost.

What the host or the clock changes is shown at once. Who has come or submitted is shown less often
the more players there are, or telling everyone of everyone would grow with the square.
"""

import asyncio
import logging
import time
from typing import Any, Protocol

from channels.db import database_sync_to_async
from django.db.models import Count, QuerySet

from accounts.models import User
from challenges.models import Attempt
from common.errors import NotFound
from common.prepared import prepared
from common.sockets import CLOSE_NO_ACCESS
from versus.models import Phase, Round
from versus.rounds.rows import find_round
from versus.rounds.snapshot import Snapshot

LOOK_EVERY_S = 0.3
# Everyone is then waiting for the standings.
LOOK_IN_GRADING_S = 0.1
SENDS_BETWEEN_PAUSES = 20
# For news of the crowd: how many players a second are told, and how many names go to the host.
PLAYERS_PER_S, NAMES_PER_S = 100, 1500

logger = logging.getLogger(__name__)


class Watcher(Protocol):
    user: User | None
    # Of what it last showed.
    revision: int

    async def show(self, snapshot: Snapshot) -> None: ...

    async def end(self, code: int) -> None: ...


class _Pace:
    """Says when an audience is due to be shown the crowd again."""

    def __init__(self, per_s: int) -> None:
        self._per_s = per_s
        self._shown: object = None
        self._next_at = 0.0

    def is_due(self, state: object, *, in_a_hurry: bool = False) -> bool:
        return state != self._shown and (in_a_hurry or time.monotonic() >= self._next_at)

    def note_shown(self, state: object, crowd: int) -> None:
        self._shown, self._next_at = state, time.monotonic() + crowd / self._per_s


class Room:
    """One round's sockets in this process."""

    def __init__(self, code: str) -> None:
        self.code = code
        self._sockets: set[Watcher] = set()
        # They wait for the next look, since one already under way may be older than their joining.
        self.arrivals: set[Watcher] = set()
        self._newcomers: set[Watcher] = set()
        self.snapshot: Snapshot | None = None
        self._hosts: set[Watcher] = set()
        self._hosts_pace, self._players_pace = _Pace(NAMES_PER_S), _Pace(PLAYERS_PER_S)

    def leave(self, socket: Watcher) -> None:
        for sockets in (self._sockets, self.arrivals, self._newcomers, self._hosts):
            sockets.discard(socket)

    def admit_arrivals(self) -> bool:
        """Whether anyone is here."""
        self._newcomers |= self.arrivals
        self._sockets |= self.arrivals
        self._hosts |= self._hosts_among(self.arrivals)
        self.arrivals = set()
        return bool(self._sockets)

    async def look(self, revision: int | None, attempts: int, arrivals: int | None = None) -> None:
        # A submission leaves the round's row alone, so that 300 of them do not queue for it.
        for_hosts, has_new_host = (revision, attempts), bool(self._hosts & self._newcomers)
        before = snapshot = self.snapshot
        tells_hosts = self._hosts and self._hosts_pace.is_due(for_hosts, in_a_hurry=has_new_host)
        tells_all = self._players_pace.is_due(revision)
        if not (snapshot and snapshot.is_current(revision, arrivals)) or tells_hosts or tells_all:
            snapshot = await database_sync_to_async(lambda: Snapshot(find_round(self.code)))()
            now = snapshot.round
            tells_all |= not (before and before.is_current(now.revision, now.arrivals))
            self._hosts_pace.note_shown(for_hosts, snapshot.player_count)
        assert snapshot is not None
        self.snapshot = snapshot
        if tells_all:
            self._players_pace.note_shown(snapshot.round.revision, snapshot.player_count)
            self._hosts = self._hosts_among(self._sockets)
            return await self._show(snapshot, self._sockets)
        # Each read the round as it connected, perhaps just before a change that the others have.
        behind = {one for one in self._newcomers if one.revision <= snapshot.round.revision}
        await self._show(snapshot, behind if snapshot is before else behind | self._hosts)

    async def close(self) -> None:
        for socket in list(self._sockets):
            await socket.end(CLOSE_NO_ACCESS)

    def counted_context(self) -> str | None:
        """Where to count attempts, if it matters: only the host is told who has submitted."""
        if self.snapshot and self.snapshot.phase in (Phase.RUNNING, Phase.GRADING):
            return self.snapshot.round.context_key if self._hosts else None
        return None

    def _hosts_among(self, sockets: set[Watcher]) -> set[Watcher]:
        host_id = self.snapshot and self.snapshot.round.host_id
        return {one for one in sockets if one.user and one.user.id == host_id}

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
            phases = {room.snapshot.phase for room in rooms if room.snapshot}
            await asyncio.sleep(LOOK_IN_GRADING_S if Phase.GRADING in phases else LOOK_EVERY_S)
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
        revision, arrivals = revisions.get(room.code, (None, None))
        try:
            await room.look(revision, attempts.get(room.code, 0), arrivals)
        except NotFound:
            await room.close()
        except Exception as error:
            room.snapshot = None
            logger.warning("Round %s could not be read: %r", room.code, error)


@prepared
def _revisions(codes: list[str]) -> QuerySet[Round, tuple[str, int, int]]:
    return Round.objects.filter(code__in=codes).values_list("code", "revision", "arrivals")


@prepared
def _attempt_counts(keys: list[str]) -> QuerySet[Attempt, Any]:
    return Attempt.objects.filter(context__in=keys).values_list("context").annotate(n=Count("*"))


def _read_changes(codes: list[str], counted: dict[str, str]) -> tuple[dict[str, Any], ...]:
    """By code: each round's revision and arrivals, and the attempts in the counted contexts."""
    revisions = {code: (revision, arrivals) for code, revision, arrivals in _revisions.all(codes)}
    return revisions, {counted[key]: count for key, count in _attempt_counts.all(list(counted))}
