"""A student's link to their classes, which every page that they open keeps."""

from typing import Any
from uuid import UUID

from channels.db import database_sync_to_async
from django.db.models import Exists, OuterRef
from django.utils import timezone

from accounts.models import Role, User
from challenges.workbench.observers import HEARTBEAT_S
from classrooms.models import Comment
from classrooms.wall import comments, presence
from classrooms.wall.calls import calls_to
from classrooms.wall.events import desk_group
from classrooms.wall.hands import hands_up
from classrooms.wall.refreshing import RefreshingSocket
from classrooms.wall.schemas import DeskClass, DeskMessage, WorkMessage
from common.errors import Forbidden


def read_desk(student: User) -> DeskMessage:
    now = timezone.now()
    rows = (
        student.enrolments.filter(classroom__archived_at=None)
        .annotate(is_raised=Exists(hands_up().filter(enrolment=OuterRef("pk"))))
        .order_by("id")
        .values_list("classroom_id", "classroom__name", "is_raised", "classroom__pause__until")
    )
    classes: list[DeskClass] = [
        {
            "id": class_id,
            "name": name,
            "isHandRaised": is_up,
            "pausedForMs": max(0, round(((until or now) - now).total_seconds() * 1000)),
        }
        for class_id, name, is_up, until in rows
    ]
    return {
        "type": "desk",
        "classes": classes,
        "comments": comments.listed(Comment.objects.filter(enrolment__student=student)),
        "calls": calls_to(student),
        "pausedForMs": max((each["pausedForMs"] for each in classes), default=0),
    }


class DeskSocket(RefreshingSocket):
    period_s = HEARTBEAT_S
    _presence_id: UUID | None = None
    _sent: DeskMessage | None = None
    _has_work_changed = False

    async def opened(self) -> None:
        await super().opened()
        if self.user is None or self.user.role != Role.STUDENT:
            raise Forbidden
        self._student = self.user
        await self.join(desk_group(self._student.id))
        await self.start_refreshing()

    async def refresh(self, is_due: bool) -> None:
        desk = await database_sync_to_async(self._read)(is_due)
        if desk != self._sent:
            self._sent = desk
            await self.send_json(desk)
        if self._has_work_changed:
            self._has_work_changed = False
            await self.send_json(WorkMessage(type="work"))

    async def work_changed(self, event: dict[str, Any]) -> None:
        self._has_work_changed = True
        await self.changed(event)

    async def closed(self) -> None:
        await super().closed()
        if self._presence_id:
            await database_sync_to_async(presence.leave)(self._student, self._presence_id)

    def _read(self, is_due: bool) -> DeskMessage:
        if self._presence_id is None:
            self._presence_id = presence.arrive(self._student)
        elif is_due:
            presence.stay(self._presence_id)
        return read_desk(self._student)
