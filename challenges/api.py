from datetime import timedelta
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext
from ninja import Field, Router, Schema, Status

import simulator
from accounts.access import current_user, require_user, signed_in_as, user_or_new_visitor
from challenges.attempts.shown import view_of
from challenges.attempts.storing import (
    attempts_shown,
    find_attempt,
    submit_attempt,
)
from challenges.catalogue.documents import public_world, summary_of
from challenges.catalogue.entries import listed_versions
from challenges.contexts import PRACTICE, ChallengeInContext, find_context, open_in_context
from challenges.hidden_worlds import open_to_teacher, require_world
from challenges.replays import jobs
from challenges.replays.recordings import recording_view
from challenges.replays.requests import Replayer
from challenges.schemas import (
    AttemptList,
    AttemptView,
    ChallengeList,
    PublicChallenge,
    RecordingView,
    ShownWorld,
)
from challenges.views import challenge_at
from challenges.workbench.polling_api import router as polling_router
from challenges.workbench.teaching_api import router as teaching_router
from common.arrival import arrival_of
from simulator.protocol import Result

ATTEMPTS_LISTED = 100

router = Router(tags=["challenges"])
router.add_router("", polling_router)
router.add_router("", teaching_router)


class ProgramIn(Schema):
    program: Any = Field(description='Program IR, or `{"python": "text"}`')
    version: int | None = Field(None, description="The current one if left out")
    context: str = PRACTICE


class RecordingIn(ProgramIn):
    world: int = Field(0, description="The one to play, from 0")
    trace: bool = Field(False, description="Whether to add every statement, for a debugger")


class AttemptIn(ProgramIn):
    id: UUID = Field(description="The client's own, so that a retry is harmless")
    person: UUID | None = Field(None, description="Whose it is. Refused unless they are signed in")
    age_ms: int = Field(
        0,
        alias="ageMs",
        ge=0,
        le=10**12,
        description="How long ago Submit was pressed. It decides only which partners share it",
    )


def _place(request: HttpRequest, slug: str, body: ProgramIn) -> ChallengeInContext:
    return open_in_context(current_user(request), slug, body.version, body.context)


@router.get("/challenges", response=ChallengeList)
def list_challenges(request: HttpRequest) -> ChallengeList:
    return {"items": [summary_of(version) for version in listed_versions()]}


@router.get("/challenges/{slug}", response=PublicChallenge)
def read_challenge(
    request: HttpRequest, slug: str, version: int | None = None, context: str = PRACTICE
) -> HttpResponse:
    """One challenge, without its reference."""
    place = open_in_context(current_user(request), slug, version, context)
    return JsonResponse(challenge_at(place))


@router.get("/challenges/{slug}/worlds/{int:world}", response=ShownWorld)
def read_world(
    request: HttpRequest, slug: str, world: int, version: int | None = None, context: str = PRACTICE
) -> HttpResponse:
    """As in `moreWorlds`, where world 1 comes first. A hidden one only while you may open it."""
    place = open_in_context(current_user(request), slug, version, context)
    entry = public_world(place.version, world, require_world(place, world))
    return JsonResponse(entry, headers={"Cache-Control": "no-store"})


@router.post("/challenges/{slug}/test", response=Result)
def try_program(request: HttpRequest, slug: str, body: ProgramIn) -> HttpResponse:
    """The replay result, at once. Nothing is stored. 503 means that the replay pool is full."""
    result = Replayer(_place(request, slug, body)).start(jobs.result, body.program).result()
    return JsonResponse(simulator.translate(result, gettext))


@router.post("/challenges/{slug}/recording", response=RecordingView)
def record_program(request: HttpRequest, slug: str, body: RecordingIn) -> HttpResponse:
    """A whole run's frames in one world, to play back without a socket."""
    place = _place(request, slug, body)
    opened = require_world(place, body.world)
    return JsonResponse(recording_view(place, opened, body.program, body.world, body.trace))


@router.post("/challenges/{slug}/attempts", response={202: AttemptView})
def submit_program(request: HttpRequest, slug: str, body: AttemptIn) -> Status[AttemptView]:
    """Stores the program. Its score follows on the socket, and at `/attempts/{id}`."""
    owner = signed_in_as(request, body.person) if body.person else user_or_new_visitor(request)
    place = open_in_context(owner, slug, body.version, body.context)
    waited = timedelta(milliseconds=body.age_ms)
    attempt = submit_attempt(place, body.id, body.program, arrival_of(request), waited)
    return Status(202, view_of(attempt))


@router.get("/challenges/{slug}/attempts", response=AttemptList)
def list_attempts(
    request: HttpRequest, slug: str, version: int | None = None, context: str = PRACTICE
) -> AttemptList:
    """Your own latest 100 attempts, newest first."""
    place = open_in_context(current_user(request), slug, version, context)
    return attempts_shown(place, ATTEMPTS_LISTED)


@router.get("/attempts/{attempt_id}", response=AttemptView)
def read_attempt(request: HttpRequest, attempt_id: UUID) -> AttemptView:
    viewer = require_user(request)
    attempt = find_attempt(viewer, attempt_id)
    opened = open_to_teacher(viewer, attempt.version, find_context(attempt.context))
    return view_of(attempt, opened, for_owner=viewer.id == attempt.owner_id)
