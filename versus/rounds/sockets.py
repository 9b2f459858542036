"""A round's socket. `rooms` tells it what to show."""

from accounts.live import LiveSocket, Message
from common.errors import NotFound
from common.sockets import CLOSE_NO_ACCESS
from versus.rounds.access import members_only
from versus.rounds.rooms import Room, enter
from versus.rounds.rows import find_round
from versus.rounds.snapshot import Snapshot
from versus.schemas import RoundView


class RoundSocket(LiveSocket):
    _room: Room | None = None
    _shown: RoundView | None = None
    revision = 0

    def admit(self) -> list[str]:
        try:
            self._first = Snapshot.for_one(find_round(self.route["code"]), self.user)
        except NotFound:
            # Nothing rations sockets, so they must not tell a wrong code from someone else's.
            raise members_only() from None
        if not self._first.includes(self.user.id if self.user else None):
            raise members_only()
        return []

    def poll(self) -> list[Message]:
        assert self.user is not None
        return [{"type": "round", "round": self._first.view_for(self.user.id, brief=True)}]

    async def start_refreshing(self) -> None:
        await self.show(self._first)
        # Its room reads once for all the round's watchers, who may be thousands.
        self._room = enter(self._first.round.code, self)
        del self._first

    async def closed(self) -> None:
        if self._room:
            self._room.leave(self)

    async def show(self, snapshot: Snapshot) -> None:
        assert self.user is not None
        view = snapshot.view_for(self.user.id, brief=True)
        steady: RoundView = {**view, "serverTime": 0}
        if steady != self._shown:
            self._shown, self.revision = steady, view["revision"]
            await self.send_json({"type": "round", "round": view})
        if not snapshot.includes(self.user.id):
            await self.end(CLOSE_NO_ACCESS)
