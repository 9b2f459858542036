"""When a student counts as stuck."""

from datetime import datetime, timedelta

from classrooms.models import Activity
from classrooms.wall.schemas import Stuck

REFUSALS = 3
RUNS = 6
MINUTES = 10
# Two stars. Someone who has come this far is polishing.
DONE_PROGRESS = 90


def why_stuck(activity: Activity, now: datetime, paused_until: datetime | None) -> Stuck | None:
    """For a challenge that the student has open."""
    if activity.best_progress >= DONE_PROGRESS:
        return None
    if activity.refusals_in_a_row >= REFUSALS:
        return {"rule": "refusals", "count": activity.refusals_in_a_row}
    if activity.runs_without_progress >= RUNS:
        return {"rule": "runs", "count": activity.runs_without_progress}
    # Listening to the teacher is not being stuck.
    since = max(activity.progressed_at, paused_until or activity.progressed_at)
    minutes = (now - since) // timedelta(minutes=1)
    return {"rule": "minutes", "count": minutes} if minutes >= MINUTES else None
