"""A round's socket. `rooms` tells it what to show."""

from accounts.live import LiveSocket, Message
from common.errors import NotFound
from common.sockets import CLOSE_NO_ACCESS
from versus.rounds.access import members_only, require_member
from versus.rounds.rooms import Room, enter
from versus.rounds.rows import find_round
from versus.rounds.snapshot import Snapshot
from versus.schemas import RoundView


class RoundSocket(LiveSocket):
    _room: Room | None = None
    _shown: RoundView | None = None

    def admit(self) -> list[str]:
        try:
            self._round = find_round(self.route["code"])
        except NotFound:
            # Nothing rations sockets, so they must not tell a wrong code from someone else's.
            raise members_only() from None
        require_member(self._round, self.user)
        return []

    def poll(self) -> list[Message]:
        assert self.user is not None
        return [{"type": "round", "round": Snapshot(self._round).view_for(self.user.id)}]

    async def start_refreshing(self) -> None:
        # Its room reads once for all the round's watchers, who may be hundreds.
        self._room = enter(self._round.code, self)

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
