import asyncio
from typing import Any

from channels.db import database_sync_to_async

from accounts.sockets import PersonalSocket
from common.errors import NotFound, NotSignedIn, Rejection
from common.sockets import CLOSE_NO_ACCESS
from versus.tournaments.rows import find_tournament, group_of
from versus.tournaments.snapshots import watch, watchers_only

# A class that enters all at once makes a few snapshots, not one for each student.
GATHER_S = 0.3


class TournamentSocket(PersonalSocket):
    """Sends a snapshot on connecting and after each change. Access is checked for every one."""

    _revision: int | None = None
    _sender: asyncio.Task[None] | None = None

    async def opened(self) -> None:
        await super().opened()
        if self.user is None:
            raise NotSignedIn
        self._code = self.scope["url_route"]["kwargs"]["code"]
        self._is_stale = asyncio.Event()
        try:
            tournament = await database_sync_to_async(find_tournament)(self._code)
        except NotFound:
            # Nothing rations sockets, so they must not tell a wrong code from someone else's.
            raise watchers_only() from None
        await self.join(group_of(tournament.id))
        await self._send_snapshot()
        self._sender = asyncio.create_task(self._keep_up())

    async def closed(self) -> None:
        if self._sender:
            self._sender.cancel()

    async def tournament_changed(self, event: dict[str, Any]) -> None:
        self._is_stale.set()

    async def _keep_up(self) -> None:
        try:
            while await self._is_stale.wait():
                self._is_stale.clear()
                await self._send_snapshot()
                await asyncio.sleep(GATHER_S)
        except Rejection:
            await self.end(CLOSE_NO_ACCESS)

    async def _send_snapshot(self) -> None:
        assert self.user is not None
        snapshot = await database_sync_to_async(watch)(self.user, self._code, self._revision)
        self._revision = snapshot["revision"]
        await self.send_json({"type": "tournament", **snapshot})
