"""A student's link to their classes, which every page that they open keeps."""

from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from channels.db import database_sync_to_async
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from accounts.live import LiveSocket, Message
from accounts.models import Role, User
from challenges.workbench.observers import HEARTBEAT_S
from classrooms.exams.confinement import exams_being_sat
from classrooms.models import Comment, Enrolment
from classrooms.wall import comments, hands, presence
from classrooms.wall.calls import calls_to
from classrooms.wall.events import desk_group
from classrooms.wall.schemas import DeskClass, DeskMessage, WorkMessage
from common.errors import Forbidden
from common.prepared import prepared


@prepared
def _classes(student_id: UUID, hands_since: datetime) -> QuerySet[Enrolment, Any]:
    return (
        Enrolment.objects.filter(student=student_id, classroom__archived_at=None)
        .annotate(
            is_raised=Exists(hands.raised_since(hands_since).filter(enrolment=OuterRef("pk")))
        )
        .order_by("id")
        .values_list("classroom_id", "classroom__name", "is_raised", "classroom__pause__until")
    )


@prepared
def _comments(student_id: UUID, since: datetime) -> QuerySet[Comment, Any]:
    theirs = Comment.objects.filter(enrolment__student=student_id, created_at__gte=since)
    return comments.rows_of(theirs)[: comments.LISTED]


def read_desk(student: User) -> DeskMessage:
    now = timezone.now()
    rows = _classes.all(student.id, now - hands.LIFETIME)
    classes: list[DeskClass] = [
        {
            "id": class_id,
            "name": name,
            "isHandRaised": is_up,
            "pausedForMs": max(0, round(((until or now) - now).total_seconds() * 1000)),
        }
        for class_id, name, is_up, until in rows
    ]
    calls, starts = calls_to(student), [datetime.fromtimestamp(0, UTC)]
    if any(call["kind"] == "test" for call in calls):
        # Earlier comments may be about the same challenge.
        starts += [exam.starts_at for exam in exams_being_sat(student.id) if exam.starts_at]
    return {
        "type": "desk",
        "classes": classes,
        "comments": comments.views_of(_comments.all(student.id, max(starts))),
        "calls": calls,
        "pausedForMs": max((each["pausedForMs"] for each in classes), default=0),
    }


class DeskSocket(LiveSocket):
    period_s = HEARTBEAT_S
    _presence_id: UUID | None = None
    _has_work_changed = False
    _is_stay_due = False

    def admit(self) -> list[str]:
        if self.user is None or self.user.role != Role.STUDENT:
            raise Forbidden
        self._student = self.user
        return [desk_group(self._student.id)]

    def read(self) -> list[Message]:
        if self._is_stay_due:
            self._stay()
        return self.news(read_desk(self._student))

    def poll(self) -> list[Message]:
        presence.note_poll(self._student)
        return self.read()

    async def refresh(self, is_due: bool) -> None:
        self._is_stay_due = is_due
        await super().refresh(is_due)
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

    def _stay(self) -> None:
        if self._presence_id is None:
            self._presence_id = presence.arrive(self._student)
        else:
            presence.stay(self._presence_id)
