"""A whole run at once, for a page that plays it without a socket."""

import time
from typing import Any

from django.utils.translation import gettext

import simulator
from challenges.catalogue.documents import loaded
from challenges.contexts import ChallengeInContext
from challenges.replays import jobs
from challenges.replays.requests import Replayer
from common.errors import Rejection
from simulator.protocol import ProgramControl, WorldControl


def recording_view(
    place: ChallengeInContext, opened: tuple[int, ...], program: Any, world: int, traced: bool
) -> dict[str, Any]:
    """A `RecordingView`. `world` must be shown, or among `opened`."""
    recording = Replayer(place, opened).start(jobs.recording, program, world, traced).result()
    playback = simulator.Playback.of(loaded(place.version).shown(opened), time.monotonic)
    playback.handle(WorldControl(type="world", world=world))
    view: dict[str, Any] = {"frames": []}
    for message in playback.handle(ProgramControl(type="test"), recording):
        if message["type"] == "error":
            raise Rejection.of(simulator.translate(message["errors"], gettext), status=422)
        if message["type"] == "frames":
            view["frames"] += message["frames"]
        if message["type"] == "trace":
            view["trace"] = message
        if message["type"] == "state":
            view["result"] = simulator.translate(message["result"], gettext)
    return view
