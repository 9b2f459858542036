from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Field, Router, Schema, Status

from accounts.access import require_teacher
from bridge.pairing import bridge_group, code_for
from bridge.schemas import Pairing
from challenges.contexts import PRACTICE, open_in_context
from challenges.hidden_worlds import require_world
from challenges.replays import jobs
from challenges.replays.requests import Replayer
from common.addresses import public_address
from common.errors import Rejection
from common.realtime import push

router = Router(tags=["bridge"])


class RunIn(Schema):
    challenge: str
    program: Any
    version: int | None = None
    context: str = PRACTICE
    world: int = Field(0, ge=0, description="Where its sensors are read. The device has none")


@router.get("/bridge/pairing", response=Pairing)
def read_pairing(request: HttpRequest) -> Pairing:
    """What `rigroom bridge` needs to act for this teacher."""
    return {"server": public_address(request), "code": code_for(require_teacher(request))}


@router.post("/bridge/run", response={202: None})
def send_run(request: HttpRequest, body: RunIn) -> Status[None]:
    """Replays the program and, only if it finishes, hands its poses to the teacher's bridge."""
    teacher = require_teacher(request)
    place = open_in_context(teacher, body.challenge, body.version, body.context)
    replayer = Replayer(place, require_world(place, body.world))
    recording = replayer.start(jobs.recording, body.program, body.world).result()
    # The refusal is of this world, and the outcome of them all.
    if recording.is_refused or recording.result["outcome"] != "completed":
        message = _("Only a program that finishes here can be sent. Press Test to see why not.")
        raise Rejection("not-completed", message, status=422)
    keyframes = [{"atMs": key.at_ms, "pose": key.pose} for key in recording.keyframes]
    push(bridge_group(teacher.id), {"type": "run", "keyframes": keyframes})
    return Status(202, None)


@router.post("/bridge/stop", response={202: None})
def stop_run(request: HttpRequest) -> Status[None]:
    push(bridge_group(require_teacher(request).id), {"type": "stop"})
    return Status(202, None)
