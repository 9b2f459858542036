from typing import Any

from accounts.live import LiveSocket, Message
from common.errors import NotFound, NotSignedIn
from versus.models import Tournament
from versus.tournaments.rows import find_tournament, group_of
from versus.tournaments.snapshots import watch, watchers_only


class TournamentSocket(LiveSocket):
    """Sends a snapshot on connecting and after each change. Access is checked for every one."""

    def admit(self) -> list[str]:
        if self.user is None:
            raise NotSignedIn
        return [group_of(self._find().id)]

    def read(self) -> list[Message]:
        assert self.user is not None
        tournament = self._find()
        has_board = self.known.get("board") == tournament.edition
        snapshot = watch(self.user, tournament.code, tournament.revision if has_board else None)
        self.known["board"] = tournament.edition
        message = {"type": "tournament", **snapshot}
        is_news = self.news(message | {"board": tournament.edition}, ignoring="serverTime")
        return [message] if is_news else []

    async def tournament_changed(self, event: dict[str, Any]) -> None:
        await self.changed(event)

    def _find(self) -> Tournament:
        try:
            return find_tournament(self.route["code"])
        except NotFound:
            # Nothing rations sockets, so they must not tell a wrong code from someone else's.
            raise watchers_only() from None
