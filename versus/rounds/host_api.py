"""The routes that a host uses. Anyone else gets a 403."""

from django.http import HttpRequest, HttpResponse
from ninja import Field, Router, Schema

from accounts.guests import checked_nickname
from classrooms.access import taught_class
from versus.rounds import hosting
from versus.rounds.access import hosted_round, require_may_host
from versus.rounds.api import round_response
from versus.rounds.choosing import SURPRISE, chosen_challenge
from versus.schemas import RankingName, RoundCode, RoundView

router = Router()


class RoundIn(Schema):
    challenge: str = Field(
        SURPRISE, max_length=80, description='A slug, "surprise" or "surprise:RIG"'
    )
    durationS: int = Field(ge=hosting.SHORTEST_S, le=hosting.LONGEST_S)
    ranking: RankingName = "score"
    mayStudy: bool = False
    aids: bool = Field(True, description="The ghost pose and the path preview")
    hints: bool = Field(True, description="The challenge's hints, and those for a mistake")
    classId: int | None = Field(None, description="One of your classes")
    pullInClass: bool = False
    classOnly: bool = False


class OptionsIn(Schema):
    isLocked: bool | None = None
    mayStudy: bool | None = None


class TimeIn(Schema):
    seconds: int = Field(ge=1, le=hosting.MOST_ADDED_S)
    playerId: int | None = Field(None, description="Everyone if left out")


class ClassIn(Schema):
    classId: int


class NicknameIn(Schema):
    nickname: str = Field(max_length=1000)


@router.post("/rounds", response=RoundCode)
def host(request: HttpRequest, body: RoundIn) -> RoundCode:
    """Opens a lobby. The host plays only by joining it."""
    user = require_may_host(request)
    round_ = hosting.host_round(
        user,
        chosen_challenge(user, body.challenge),
        body.durationS,
        ranking=body.ranking,
        may_study=body.mayStudy,
        has_aids=body.aids,
        has_hints=body.hints,
        classroom=None if body.classId is None else taught_class(request, body.classId),
        pulls_in_class=body.pullInClass,
        is_class_only=body.classOnly,
    )
    return {"code": round_.code}


@router.post("/rounds/{code}/start", response=RoundView)
def start(request: HttpRequest, code: str) -> HttpResponse:
    """Begins the three-second countdown."""
    hosting.start_round(hosted_round(request, code))
    return round_response(request, code)


@router.patch("/rounds/{code}/options", response=RoundView)
def set_options(request: HttpRequest, code: str, body: OptionsIn) -> HttpResponse:
    round_ = hosted_round(request, code)
    hosting.set_options(round_, is_locked=body.isLocked, may_study=body.mayStudy)
    return round_response(request, code)


@router.post("/rounds/{code}/time", response=RoundView)
def add_time(request: HttpRequest, code: str, body: TimeIn) -> HttpResponse:
    hosting.add_time(hosted_round(request, code), body.seconds, body.playerId)
    return round_response(request, code)


@router.delete("/rounds/{code}/players/{int:player_id}/time", response=RoundView)
def take_back_time(request: HttpRequest, code: str, player_id: int) -> HttpResponse:
    """Takes a player's extra time away, before the start."""
    hosting.take_back_extra_time(hosted_round(request, code), player_id)
    return round_response(request, code)


@router.post("/rounds/{code}/end", response=RoundView)
def end_early(request: HttpRequest, code: str) -> HttpResponse:
    """Leaves everyone five more seconds at most."""
    hosting.end_early(hosted_round(request, code))
    return round_response(request, code)


@router.post("/rounds/{code}/cancel", response=RoundView)
def cancel(request: HttpRequest, code: str) -> HttpResponse:
    hosting.cancel_round(hosted_round(request, code))
    return round_response(request, code)


@router.post("/rounds/{code}/rematch", response=RoundCode)
def rematch(request: HttpRequest, code: str) -> RoundCode:
    round_ = hosted_round(request, code)
    require_may_host(request)
    return {"code": hosting.start_rematch(round_).code}


@router.post("/rounds/{code}/class", response=RoundView)
def pull_in_class(request: HttpRequest, code: str, body: ClassIn) -> HttpResponse:
    """Makes every student of one of your classes a player."""
    round_ = hosted_round(request, code)
    hosting.pull_in_class(round_, taught_class(request, body.classId))
    return round_response(request, code)


@router.patch("/rounds/{code}/players/{int:player_id}", response=RoundView)
def rename(request: HttpRequest, code: str, player_id: int, body: NicknameIn) -> HttpResponse:
    hosting.rename(hosted_round(request, code), player_id, checked_nickname(body.nickname))
    return round_response(request, code)


@router.delete("/rounds/{code}/players/{int:player_id}", response=RoundView)
def remove(request: HttpRequest, code: str, player_id: int) -> HttpResponse:
    hosting.remove(hosted_round(request, code), player_id)
    return round_response(request, code)
