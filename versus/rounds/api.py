"""The routes that a player uses."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from ninja import Field, Router, Schema

from accounts.access import current_user, require_user, signed_in_as
from challenges.attempts.shown import view_of
from challenges.contexts import ChallengeInContext
from challenges.schemas import AttemptView, WorkbenchSetup
from challenges.views import setup_response
from common.arrival import arrival_of
from versus.models import Phase
from versus.rounds.access import members_only, require_member, require_named
from versus.rounds.context import RoundContext, submit_to_round
from versus.rounds.players import join_round
from versus.rounds.results import study
from versus.rounds.rows import find_round, require_phase
from versus.rounds.snapshot import Snapshot
from versus.schemas import RoundView, StudiedProgram

router = Router()


class SubmissionIn(Schema):
    id: UUID = Field(description="The client's own, so that a retry is harmless")
    program: Any = Field(description="Program IR")
    person: UUID | None = Field(None, description="Whose it is. Refused if another is signed in")


def round_response(request: HttpRequest, code: str) -> HttpResponse:
    user = current_user(request)
    user_id = user.id if user else None
    snapshot = Snapshot.for_one(find_round(code), user)
    if snapshot.phase == Phase.RESULTS and not snapshot.includes(user_id):
        raise members_only()
    return JsonResponse(snapshot.view_for(user_id), headers={"Cache-Control": "no-store"})


@router.get("/rounds/{code}", response=RoundView)
def read_round(request: HttpRequest, code: str) -> HttpResponse:
    """`standings` appears once the phase is `results`, for the players and the host alone."""
    return round_response(request, code)


@router.post("/rounds/{code}/join", response=RoundView)
def join(request: HttpRequest, code: str) -> HttpResponse:
    """Joins as a player, also after the start. Joining again is harmless."""
    user = require_named(request)
    join_round(find_round(code), user)
    return round_response(request, code)


@router.get("/rounds/{code}/workbench", response=WorkbenchSetup)
def read_workbench(request: HttpRequest, code: str) -> HttpResponse:
    """The challenge, and the context to use with its routes. 409 before the start."""
    round_ = find_round(code)
    user = require_member(round_, require_user(request))
    require_phase(round_, Phase.RUNNING, Phase.GRADING, Phase.RESULTS)
    return setup_response(request, ChallengeInContext(user, round_.version, RoundContext(round_)))


@router.post("/rounds/{code}/submissions", response={202: AttemptView})
def submit(request: HttpRequest, code: str, body: SubmissionIn) -> HttpResponse:
    """202 once stored, 422 if invalid, 409 if late. The best of a player's submissions counts."""
    user = signed_in_as(request, body.person)
    attempt = submit_to_round(user, code, body.id, body.program, arrival_of(request))
    return JsonResponse(view_of(attempt), status=202)


@router.get("/rounds/{code}/players/{int:player_id}/program", response=StudiedProgram)
def read_program(request: HttpRequest, code: str, player_id: int) -> StudiedProgram:
    """After the results: your own, the podium's if the host shares them, or any for the host."""
    round_ = find_round(code)
    return {"program": study(round_, require_member(round_, require_user(request)), player_id)}
