"""Sockets that belong to a person, and end when that person's access does."""

from typing import Any
from uuid import UUID

from accounts.models import User
from common.realtime import publish
from common.sockets import CLOSE_NO_ACCESS, JsonSocket


def person_group(user_id: UUID) -> str:
    """All of one person's open sockets."""
    return f"person.{user_id}"


def end_sockets_of(user_id: UUID) -> None:
    publish(person_group(user_id), {"type": "access.ended"})


class PersonalSocket(JsonSocket):
    user: User | None

    async def opened(self) -> None:
        # Channels wraps the user in a lazy object, which it has already filled.
        user = self.scope["user"]
        self.user = user._wrapped if user.is_authenticated else None  # type: ignore[union-attr]
        if self.user:
            await self.join(person_group(self.user.id))

    async def access_ended(self, event: dict[str, Any]) -> None:
        await self.end(CLOSE_NO_ACCESS)
