"""Sockets that belong to a person, and end when that person's access does."""

from hashlib import sha256
from typing import Any
from uuid import UUID

from channels.db import database_sync_to_async
from django.conf import settings

from accounts.models import User
from accounts.sessions import SessionStore
from common.realtime import publish
from common.sockets import CLOSE_NO_ACCESS, CLOSE_OUTDATED, JsonSocket


def person_group(user_id: UUID) -> str:
    """All of one person's open sockets."""
    return f"person.{user_id}"


def end_sockets_of(user_id: UUID) -> None:
    publish(person_group(user_id), {"type": "access.ended"})


def recheck_sockets_of(user_id: UUID) -> None:
    """Each of their workbenches asks again whether it may be open."""
    publish(person_group(user_id), {"type": "access.changed"})


def renew_sockets_of(user_id: UUID) -> None:
    """Their pages connect again, for when the rows that a socket holds have been replaced."""
    publish(person_group(user_id), {"type": "rows.replaced"})


def end_sockets_of_sign_in(user_id: UUID, session_key: str) -> None:
    """Ends those of one browser, and leaves the person's others open."""
    publish(person_group(user_id), {"type": "sign_in.ended", "digest": _digest(session_key)})


def _digest(session_key: str) -> str:
    # The key itself would sign in whoever can read the channel layer.
    return sha256(session_key.encode()).hexdigest()


class PersonalSocket(JsonSocket):
    user: User | None

    async def opened(self) -> None:
        await database_sync_to_async(self._identify)()
        if self.user:
            await self.join(person_group(self.user.id))

    def identified(self) -> None:
        """Runs once `user` is known, in the same visit to the database's thread."""

    def _identify(self) -> None:
        self._session_key = self.cookies.get(settings.SESSION_COOKIE_NAME, "")
        self.user = SessionStore(self._session_key).person()
        self.identified()

    async def access_ended(self, event: dict[str, Any]) -> None:
        await self.end(CLOSE_NO_ACCESS)

    async def access_changed(self, event: dict[str, Any]) -> None:
        """For a socket whose access is not checked each time that it reads."""

    async def rows_replaced(self, event: dict[str, Any]) -> None:
        await self.end(CLOSE_OUTDATED)

    async def sign_in_ended(self, event: dict[str, Any]) -> None:
        if event["digest"] == _digest(self._session_key):
            await self.end(CLOSE_NO_ACCESS)
