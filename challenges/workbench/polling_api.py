"""The workbench's controls over plain HTTP, for networks that block websockets."""

from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext
from ninja import Field, Router, Schema

import simulator
from accounts.access import current_user
from challenges.catalogue.documents import loaded
from challenges.contexts import PRACTICE, open_in_context
from challenges.hidden_worlds import open_to_watch, require_world
from challenges.replays.kept import kept_recording
from challenges.replays.requests import Replayer
from challenges.schemas import CueList
from common.errors import Rejection
from simulator.playback.polling import AT_REST, Cue, Cursor, play_ahead
from simulator.protocol import InspectControl, WorldControl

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
    cursor = body.cursor or AT_REST
    watched = cursor.get("world", 0)
    if isinstance(control, InspectControl):
        replayer = Replayer(place, require_world(place, watched))
        inspection = replayer.inspect(control, watched, place.context.has_aids(place.user))
        cues = [Cue(afterMs=0, messages=[inspection.result()], cursor=cursor)]
    else:
        chosen = control.world if isinstance(control, WorldControl) else watched
        opened = open_to_watch(place, watched, chosen)
        recorder = partial(kept_recording, Replayer(place, opened))
        challenge = loaded(place.version).shown(opened)
        cues = play_ahead(challenge, body.program, body.cursor, control, recorder)
    return JsonResponse({"cues": simulator.translate(cues, gettext)})
