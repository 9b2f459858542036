from typing import Any
from uuid import UUID

from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Field, Router, Schema, Status

from accounts.access import require_teacher, require_user
from challenges.contexts import PRACTICE, open_in_context
from classrooms.access import require_in_use, taught_class, taught_enrolment
from classrooms.models import Classroom
from classrooms.wall import comments
from classrooms.wall.desk_socket import read_desk
from classrooms.wall.hands import set_hand
from classrooms.wall.pausing import set_paused
from classrooms.wall.polled_workbench import note_workbench
from classrooms.wall.schemas import CommentList, DeskMessage, WorkbenchStanding
from common.errors import NotFound

STUDENT = "/classes/{int:class_id}/wall/{int:enrolment_id}"

router = Router(tags=["live wall"])


class SwitchIn(Schema):
    on: bool


class HandIn(SwitchIn):
    challenge: str | None = Field(None, description="The slug of the challenge that is open")
    version: int | None = None
    context: str = PRACTICE


class WorkbenchIn(Schema):
    challenge: str
    version: int | None = None
    context: str = PRACTICE
    opening: bool = Field(False, description="True the first time that a page reports")
    ran: Any = Field(None, description="The program of a run that has just reached its end")


class CommentIn(Schema):
    id: UUID = Field(description="The client's own, so that a retry is harmless")
    text: str


class ReadIn(Schema):
    ids: list[UUID] = Field(max_length=comments.LISTED)


@router.put("/classes/{int:class_id}/pause", response={204: None})
def pause_class(request: HttpRequest, class_id: int, body: SwitchIn) -> Status[None]:
    """Switches "Eyes on me". It ends after two minutes unless an open wall holds it."""
    classroom = taught_class(request, class_id)
    if body.on:
        require_in_use(classroom)
    set_paused(classroom, body.on)
    return Status(204, None)


@router.put("/classes/{int:class_id}/hand", response={204: None})
def move_own_hand(request: HttpRequest, class_id: int, body: HandIn) -> Status[None]:
    # Django copes with an oversized number for a primary key, but not for a foreign one.
    classroom = Classroom.objects.filter(id=class_id)
    enrolment = require_user(request).enrolments.filter(classroom__in=classroom).first()
    if enrolment is None:
        raise NotFound(_("You have no such class."))
    place = None
    if body.on and body.challenge:
        place = open_in_context(enrolment.student, body.challenge, body.version, body.context)
    set_hand(enrolment, body.on, place)
    return Status(204, None)


@router.delete(f"{STUDENT}/hand", response={204: None})
def lower_hand(request: HttpRequest, class_id: int, enrolment_id: int) -> Status[None]:
    set_hand(taught_enrolment(request, class_id, enrolment_id), False)
    return Status(204, None)


@router.get(f"{STUDENT}/comments", response=CommentList)
def list_comments(request: HttpRequest, class_id: int, enrolment_id: int) -> CommentList:
    """The latest 50, newest first."""
    enrolment = taught_enrolment(request, class_id, enrolment_id)
    return {"items": comments.listed(enrolment.comments.all())}


@router.post(f"{STUDENT}/comments", response=CommentList)
def leave_comment(
    request: HttpRequest, class_id: int, enrolment_id: int, body: CommentIn
) -> CommentList:
    enrolment = taught_enrolment(request, class_id, enrolment_id)
    comments.leave_comment(require_teacher(request), enrolment, body.id, body.text)
    return {"items": comments.listed(enrolment.comments.all())}


@router.get("/desk", response=DeskMessage)
def read_own_desk(request: HttpRequest) -> DeskMessage:
    """Your hands, comments and pause."""
    return read_desk(require_user(request))


@router.post("/desk/workbench", response=WorkbenchStanding)
def report_workbench(request: HttpRequest, body: WorkbenchIn) -> WorkbenchStanding:
    """Keeps a workbench that has no socket on its class's wall. Call it every few seconds."""
    place = open_in_context(require_user(request), body.challenge, body.version, body.context)
    return note_workbench(place, body.opening, body.ran)


@router.post("/comments/read", response={204: None})
def mark_comments_read(request: HttpRequest, body: ReadIn) -> Status[None]:
    """Ids that are not of your own comments are ignored."""
    comments.mark_read(require_user(request), body.ids)
    return Status(204, None)
