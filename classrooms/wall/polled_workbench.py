"""What a workbench's socket tells the wall, from a workbench that has none."""

from typing import Any

from django.utils import timezone

from challenges.contexts import ChallengeInContext
from challenges.replays import jobs
from challenges.replays.requests import Replayer
from classrooms.wall.activity import ClassObserver, note_run
from classrooms.wall.schemas import WorkbenchStanding


def note_workbench(place: ChallengeInContext, is_opening: bool, ran: Any) -> WorkbenchStanding:
    """`ran` is the program of a run that has reached its end. It is replayed, not believed."""
    observer = place.user and place.context.attend(place.user, place.version)
    here = observer.polled(is_opening) if isinstance(observer, ClassObserver) else None
    if here is None or here.activity is None:
        return {"classId": None, "isWatched": False}
    if ran is not None:
        result = Replayer(place).start(jobs.recording, ran).result().result
        if not result.get("errors"):
            note_run(here.activity.id, ran, result)
    return {
        "classId": here.activity.enrolment.classroom_id,
        "isWatched": here.watched_until is not None and here.watched_until > timezone.now(),
    }
