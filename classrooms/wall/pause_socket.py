"""Whether "Eyes on me" is on, for a teacher who is on one of the class's other pages."""

from typing import Any

from channels.db import database_sync_to_async

from classrooms.wall.pausing import is_class_paused
from classrooms.wall.refreshing import TeacherSocket
from classrooms.wall.schemas import PauseMessage


class PauseSocket(TeacherSocket):
    period_s = 5
    _is_paused: bool | None = None

    async def changed(self, event: dict[str, Any]) -> None:
        if event["tile"] is None:
            await super().changed(event)

    async def refresh(self, is_due: bool) -> None:
        is_paused = await database_sync_to_async(self._read)()
        if is_paused != self._is_paused:
            self._is_paused = is_paused
            await self.send_json(PauseMessage(type="pause", isPaused=is_paused))

    def _read(self) -> bool:
        self.check_access()
        return is_class_paused(self.class_id)
