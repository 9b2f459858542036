"""The workbench's controls over plain HTTP, for networks that block websockets."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext
from ninja import Field, Router, Schema

import simulator
from accounts.access import current_user
from challenges.contexts import PRACTICE, open_in_context
from challenges.replays import jobs
from challenges.replays.requests import Replayer
from challenges.schemas import CueList
from common.errors import Rejection
from common.json_text import encode_json
from simulator.playback.polling import AT_REST, Cue, Cursor
from simulator.protocol import InspectControl

router = Router(tags=["challenges"])


class ControlIn(Schema):
    control: dict[str, Any] | None = Field(None, description="As sent on the socket")
    cursor: Cursor | None = Field(None, description="From the last cue acted on")
    program: Any = Field(None, description="That of the run at the cursor")
    version: int | None = None
    context: str = PRACTICE


@router.post("/challenges/{slug}/playback", response=CueList)
def control_playback(request: HttpRequest, slug: str, body: ControlIn) -> HttpResponse:
    """What the socket would send for this control over the next ten seconds."""
    place = open_in_context(current_user(request), slug, body.version, body.context)
    try:
        control = None if body.control is None else simulator.parse_control(body.control)
    except simulator.BadControl as error:
        raise Rejection.of(simulator.translate(error.problems, gettext), status=422) from None
    replayer = Replayer(place)
    if isinstance(control, InspectControl):
        asked = (control.source_block_id, control.request_id, place.context.has_aids(place.user))
        inspection = replayer.start(jobs.inspection, control.program, *asked).result()
        cues = [Cue(afterMs=0, messages=[inspection], cursor=body.cursor or AT_REST)]
    else:
        playing = replayer.start(jobs.cues, body.program, body.cursor, encode_json(body.control))
        cues = playing.result()
    return JsonResponse({"cues": simulator.translate(cues, gettext)})
