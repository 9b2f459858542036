"""A round's socket. `rooms` tells it what to show."""

from channels.db import database_sync_to_async

from accounts.sockets import PersonalSocket
from common.errors import NotFound
from common.sockets import CLOSE_NO_ACCESS
from versus.rounds.access import members_only, require_member
from versus.rounds.rooms import Room, enter
from versus.rounds.rows import find_round
from versus.rounds.snapshot import Snapshot
from versus.schemas import RoundView


class RoundSocket(PersonalSocket):
    _room: Room | None = None
    _shown: RoundView | None = None

    async def opened(self) -> None:
        await super().opened()
        code = await database_sync_to_async(self._admit)()
        self._room = enter(code, self)

    async def closed(self) -> None:
        if self._room:
            self._room.leave(self)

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
