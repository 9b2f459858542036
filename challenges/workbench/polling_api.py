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
from challenges.hidden_worlds import open_to_watch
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
    chosen = control.world if isinstance(control, WorldControl) else watched
    opened = open_to_watch(place, watched, chosen)
    replayer, challenge = Replayer(place, opened), loaded(place.version).shown(opened)
    if isinstance(control, InspectControl):
        # In a world that has shut, there are still the program's mistakes and its other face.
        is_open = any(world.number == watched for world in challenge.worlds)
        with_paths = is_open and place.context.has_aids(place.user)
        inspection = replayer.inspect(control, watched if is_open else 0, with_paths)
        cues = [Cue(afterMs=0, messages=[inspection.result()], cursor=cursor)]
    else:
        recorder = partial(kept_recording, replayer)
        cues = play_ahead(challenge, body.program, body.cursor, control, recorder)
    return JsonResponse({"cues": [_as_sent(cue) for cue in cues]})


def _as_sent(cue: Cue) -> dict[str, Any]:
    """The trace travels beside the messages, whose kinds are promised to every client."""
    others = [message for message in cue["messages"] if message["type"] != "trace"]
    sent = {**cue, "messages": simulator.translate(others, gettext)}
    trace = next((message for message in cue["messages"] if message["type"] == "trace"), None)
    return sent | {"trace": trace} if trace else sent
