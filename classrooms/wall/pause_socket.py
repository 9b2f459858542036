"""Whether "Eyes on me" is on, for a teacher who is on one of the class's other pages."""

from typing import Any

from accounts.live import Message
from classrooms.wall.pausing import is_class_paused
from classrooms.wall.schemas import PauseMessage
from classrooms.wall.teacher_socket import TeacherSocket


class PauseSocket(TeacherSocket):
    async def changed(self, event: dict[str, Any]) -> None:
        if event["tile"] is None:
            await super().changed(event)

    def read(self) -> list[Message]:
        self.check_access()
        return self.news(PauseMessage(type="pause", isPaused=is_class_paused(self.class_id)))
