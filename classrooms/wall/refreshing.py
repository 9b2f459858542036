"""The shape that the wall's sockets share."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

from channels.db import database_sync_to_async
from django.utils.translation import gettext as _

from accounts.sockets import PersonalSocket
from classrooms.wall.events import wall_group
from classrooms.wall.pausing import hold_pause
from common.errors import NotFound, Rejection
from common.sockets import CLOSE_NO_ACCESS

# Changes that come closer together than this are read as one.
GATHER_S = 0.2
CLOSE_TRY_AGAIN = 4500

logger = logging.getLogger(__name__)


class RefreshingSocket(PersonalSocket):
    """Reads the database when told of a change, and every `period_s` in any case.

    So a lost event, or a change that only the passing of time makes, is late but never missed. One
    task does all the reading and sending, which keeps messages in order.
    """

    period_s: float
    _refreshing: asyncio.Task[None] | None = None

    async def refresh(self, is_due: bool) -> None:
        """Sends what is new. A Rejection ends the connection."""
        raise NotImplementedError

    async def start_refreshing(self) -> None:
        """Call it once the groups are joined."""
        self._stale = asyncio.Event()
        await self.refresh(is_due=True)
        self._refreshing = asyncio.create_task(self._keep_fresh())

    async def changed(self, event: dict[str, Any]) -> None:
        if self._refreshing:
            self._stale.set()

    async def closed(self) -> None:
        if self._refreshing:
            self._refreshing.cancel()
        await super().closed()

    async def _keep_fresh(self) -> None:
        clock = asyncio.get_running_loop().time
        due_at = clock() + self.period_s
        try:
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(due_at):
                        await self._stale.wait()
                self._stale.clear()
                if is_due := clock() >= due_at:
                    due_at = clock() + self.period_s
                await self.refresh(is_due)
                await asyncio.sleep(GATHER_S)
        except Rejection:
            await self.end(CLOSE_NO_ACCESS)
        except Exception:
            logger.exception("A socket could not be refreshed, and is left to reconnect")
            await self.end(CLOSE_TRY_AGAIN)


class TeacherSocket(RefreshingSocket):
    """For a teacher of the class in its address. `hold` says that the teacher's page is awake."""

    async def opened(self) -> None:
        await super().opened()
        self.class_id: int = self.scope["url_route"]["kwargs"]["class_id"]
        await database_sync_to_async(self.check_access)()
        await self.join(wall_group(self.class_id))
        await self.start_refreshing()

    async def received(self, message: dict[str, Any]) -> None:
        if message["type"] != "hold":
            return await super().received(message)
        await database_sync_to_async(self.check_access)()
        await database_sync_to_async(hold_pause)(self.class_id)

    def check_access(self) -> None:
        if not (self.user and self.user.taught_classes.filter(id=self.class_id).exists()):
            raise NotFound(_("You have no such class."))
