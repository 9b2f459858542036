"""One student's blocks and live run. It carries no name, so the projector uses it too."""

import json
from typing import Any

from channels.db import database_sync_to_async
from django.utils.translation import gettext

import simulator
from accounts.live import Message
from challenges.catalogue.documents import public_document
from challenges.contexts import find_context
from challenges.workbench.following import (
    RENEW_EVERY_S,
    Follower,
    WorkKey,
    announce_follower,
    check_may_follow,
)
from challenges.workspaces.reading import latest_work
from classrooms.models import Enrolment
from classrooms.wall import presence
from classrooms.wall.events import blocks_group
from classrooms.wall.schemas import BlocksMessage, SubjectMessage
from classrooms.wall.teacher_socket import TeacherSocket
from classrooms.wall.tiles import current_activity
from common.errors import NotFound


class CloseUpSocket(TeacherSocket):
    period_s = RENEW_EVERY_S
    _follower: Follower | None = None
    # Set by each reading.
    _work: WorkKey | None = None

    async def changed(self, event: dict[str, Any]) -> None:
        if event["tile"] in (None, self.route["enrolment_id"]):
            # A workbench that has just opened holds no lease yet.
            if self._follower:
                self._follower.renew()
            await super().changed(event)

    async def blocks_saved(self, event: dict[str, Any]) -> None:
        await super().changed(event)

    def poll(self) -> list[Message]:
        """Without the live run: the page replays the program of the latest one that ended."""
        messages = self.read()
        if self._work and self.user:
            announce_follower(self._work, f"polling.{self.user.id}")
        return messages

    async def refresh(self, is_due: bool) -> None:
        for message in await database_sync_to_async(self.read)():
            if message["type"] == "subject":
                await self._stop_following()
            await self.send_json(message)
        if self._follower and is_due:
            self._follower.renew()
        elif self._work and not self._follower:
            await self.join(blocks_group(self._work.owner_id))
            self._follower = Follower(self, self._work)
            await self._follower.open()

    async def bench_played(self, event: dict[str, Any]) -> None:
        for message in self._follower.hear(event) if self._follower else []:
            is_wordless = message["type"] == "frames"
            await self.send_json(message if is_wordless else simulator.translate(message, gettext))

    async def closed(self) -> None:
        await super().closed()
        await self._stop_following()

    async def _stop_following(self) -> None:
        follower, self._follower = self._follower, None
        if follower:
            await follower.close()

    def read(self) -> list[Message]:
        self._work, subject, blocks = self._look()
        if news := self.news(subject):
            self.known.pop("blocks", None)
        return news + self.news(blocks)

    def _look(self) -> tuple[WorkKey | None, SubjectMessage, BlocksMessage]:
        self.check_access()
        assert self.user
        enrolments = Enrolment.objects.filter(classroom_id=self.class_id).select_related("student")
        enrolment = enrolments.filter(id=self.route["enrolment_id"]).first()
        if enrolment is None:
            raise NotFound(gettext("There is no such student in this class."))
        activity = current_activity(enrolment)
        if activity is None:
            nothing = SubjectMessage(type="subject", challenge=None, context=None)
            return None, nothing, BlocksMessage(type="blocks", workspace=None, program=None)
        student, version = enrolment.student, activity.version
        context = find_context(activity.assignment.context_key)
        check_may_follow(self.user, student, context)
        presence.note_watched(activity)
        workspace = latest_work(self.user, student, version.challenge.slug, context)
        return (
            WorkKey(student.id, version.id, context.key),
            SubjectMessage(type="subject", challenge=public_document(version), context=context.key),
            BlocksMessage(
                type="blocks",
                workspace=workspace.blocks if workspace else None,
                program=json.loads(activity.program_text or "null"),
            ),
        )
