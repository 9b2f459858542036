"""One student's blocks and live run. It carries no name, so the projector uses it too."""

import json
from typing import Any

from channels.db import database_sync_to_async
from django.utils.translation import gettext

import simulator
from challenges.catalogue.documents import public_document
from challenges.contexts import find_context
from challenges.workbench.following import RENEW_EVERY_S, Follower, WorkKey, check_may_follow
from challenges.workspaces.reading import latest_work
from classrooms.models import Enrolment
from classrooms.wall.events import blocks_group
from classrooms.wall.refreshing import TeacherSocket
from classrooms.wall.schemas import BlocksMessage, SubjectMessage
from classrooms.wall.tiles import current_activity
from common.errors import NotFound


class CloseUpSocket(TeacherSocket):
    period_s = RENEW_EVERY_S
    _follower: Follower | None = None
    _subject: SubjectMessage | None = None
    _blocks: BlocksMessage | None = None

    async def opened(self) -> None:
        self._enrolment_id: int = self.scope["url_route"]["kwargs"]["enrolment_id"]
        await super().opened()

    async def changed(self, event: dict[str, Any]) -> None:
        if event["tile"] in (None, self._enrolment_id):
            # A workbench that has just opened holds no lease yet.
            if self._follower:
                self._follower.renew()
            await super().changed(event)

    async def blocks_saved(self, event: dict[str, Any]) -> None:
        await super().changed(event)

    async def refresh(self, is_due: bool) -> None:
        spot, subject, blocks = await database_sync_to_async(self._read)()
        if subject != self._subject:
            await self._stop_following()
            self._subject, self._blocks = subject, None
            await self.send_json(subject)
        if blocks != self._blocks:
            self._blocks = blocks
            await self.send_json(blocks)
        if self._follower and is_due:
            self._follower.renew()
        elif spot and not self._follower:
            await self.join(blocks_group(spot.owner_id))
            self._follower = Follower(self, spot)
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

    def _read(self) -> tuple[WorkKey | None, SubjectMessage, BlocksMessage]:
        self.check_access()
        assert self.user
        enrolments = Enrolment.objects.filter(classroom_id=self.class_id, id=self._enrolment_id)
        enrolment = enrolments.select_related("student").first()
        if enrolment is None:
            raise NotFound(gettext("There is no such student in this class."))
        activity = current_activity(enrolment)
        if activity is None:
            nothing = SubjectMessage(type="subject", challenge=None, context=None)
            return None, nothing, BlocksMessage(type="blocks", workspace=None, program=None)
        student, version = enrolment.student, activity.version
        context = find_context(activity.assignment.context_key)
        check_may_follow(self.user, student, context)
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
