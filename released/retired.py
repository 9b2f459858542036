"""What release 0.1 offered, and the product no longer needs."""

import json
from typing import Any

from django.http import HttpRequest

import simulator
from accounts.live import LiveSocket
from accounts.models import User
from accounts.sockets import PersonalSocket
from challenges.models import Workspace
from challenges.workspaces.personal_data import stream_workspace
from classrooms.assignments.context import AssignmentContext
from classrooms.class_data import ClassPart
from classrooms.models import Classroom, Enrolment
from classrooms.rosters.form import ListForm
from common.json_stream import gathered
from simulator.playback.polling import Cue, Cursor, play_ahead


def move_work(enrolment: Enrolment, destination: Classroom) -> None:
    """Does nothing: filing work under another assignment lost grades, so it stays where it is."""


def is_enrolled(context: AssignmentContext, user: User) -> bool:
    return context.assignment.classroom.enrolments.filter(student=user).exists()


def export_workspace(workspace: Workspace) -> dict[str, Any]:
    return gathered(stream_workspace(workspace))


def export_all(part: ClassPart, classroom: Classroom) -> list[dict[str, Any]]:
    return [gathered(record) for record in part.stream_all(classroom)]


def list_in(request: HttpRequest) -> bytes:
    return ListForm(request.POST, request.FILES).content()


def cues(document: str, program: str, cursor: Cursor | None, control: str) -> list[Cue]:
    sent = json.loads(control)
    parsed = None if sent is None else simulator.parse_control(sent)
    challenge = simulator.load_challenge(json.loads(document)).shown()
    return play_ahead(challenge, json.loads(program), cursor, parsed)


class RefreshingSocket(LiveSocket):
    """Its subclasses join their groups and start refreshing by themselves."""

    async def opened(self) -> None:
        await PersonalSocket.opened(self)

    async def received(self, message: dict[str, Any]) -> None:
        await PersonalSocket.received(self, message)
