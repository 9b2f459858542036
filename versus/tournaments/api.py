from django.http import HttpRequest
from ninja import Field, Router, Schema

from accounts.access import require_user
from accounts.guests import checked_nickname
from classrooms.access import taught_class
from versus.models import Ranking
from versus.rounds.access import require_may_host, require_named
from versus.rounds.choosing import chosen_challenge
from versus.tournaments import entrants, hosting, stages
from versus.tournaments.rows import find_tournament, hosted_tournament
from versus.tournaments.rules import Format
from versus.tournaments.schemas import TournamentCode, TournamentSnapshot
from versus.tournaments.snapshots import require_watcher, snapshot_for, watch

router = Router(tags=["tournaments"])


class NewTournament(Schema):
    format: Format
    title: str = ""
    stages: int = 3
    duration_s: int = Field(300, alias="durationS")
    ranking: Ranking = Ranking.SCORE
    aids: bool = Field(True, description="The ghost pose and the path preview")
    hints: bool = Field(True, description="The challenge's hints, and those for a mistake")
    class_id: int | None = Field(None, alias="classId")
    is_class_only: bool = Field(False, alias="isClassOnly")


@router.post("/tournaments", response=TournamentCode)
def host_tournament(request: HttpRequest, body: NewTournament) -> TournamentCode:
    """`stages` counts for a league and for Swiss. A class's students are entered at once."""
    tournament = hosting.host_tournament(
        require_may_host(request),
        body.format,
        title=body.title,
        stages=body.stages,
        duration_s=body.duration_s,
        ranking=body.ranking,
        has_aids=body.aids,
        has_hints=body.hints,
        classroom=None if body.class_id is None else taught_class(request, body.class_id),
        is_class_only=body.is_class_only,
    )
    return {"code": tournament.code}


@router.get("/tournaments/{code}", response=TournamentSnapshot)
def read_tournament(
    request: HttpRequest, code: str, known: int | None = None
) -> TournamentSnapshot:
    """For its entrants and host. `board` is null while `known` is still its revision."""
    return watch(require_user(request), code, known)


@router.post("/tournaments/{code}/join", response=TournamentSnapshot)
def enter_tournament(request: HttpRequest, code: str) -> TournamentSnapshot:
    user = require_named(request)
    entrants.enter(find_tournament(code), user)
    return snapshot_for(user, code)


@router.post("/tournaments/{code}/withdraw", response=TournamentSnapshot)
def withdraw_from_tournament(request: HttpRequest, code: str) -> TournamentSnapshot:
    user = require_user(request)
    if entrant := require_watcher(find_tournament(code), user):
        entrants.withdraw(entrant)
    return snapshot_for(user, code)


class NextStage(Schema):
    challenge: str = "surprise"


@router.post("/tournaments/{code}/stages", response=TournamentSnapshot)
def draw_stage(request: HttpRequest, code: str, body: NextStage) -> TournamentSnapshot:
    """The host draws the next stage, whose round then waits in its lobby. A retry is harmless."""
    host = require_user(request)
    stages.draw_stage(hosted_tournament(host, code), chosen_challenge(host, body.challenge))
    return snapshot_for(host, code)


@router.post("/tournaments/{code}/start", response=TournamentSnapshot)
def start_stage(request: HttpRequest, code: str) -> TournamentSnapshot:
    """The host starts the round of the stage that has been drawn."""
    host = require_user(request)
    stages.start_stage(hosted_tournament(host, code))
    return snapshot_for(host, code)


@router.post("/tournaments/{code}/end", response=TournamentSnapshot)
def end_tournament(request: HttpRequest, code: str) -> TournamentSnapshot:
    """The host ends it early. Played stages stand."""
    host = require_user(request)
    stages.end_tournament(hosted_tournament(host, code))
    return snapshot_for(host, code)


class TournamentLock(Schema):
    is_locked: bool = Field(alias="isLocked")


@router.patch("/tournaments/{code}", response=TournamentSnapshot)
def lock_tournament(request: HttpRequest, code: str, body: TournamentLock) -> TournamentSnapshot:
    host = require_user(request)
    hosting.set_lock(hosted_tournament(host, code), body.is_locked)
    return snapshot_for(host, code)


class EntrantName(Schema):
    nickname: str = Field(max_length=1000)


@router.patch("/tournaments/{code}/entrants/{int:entrant_id}", response=TournamentSnapshot)
def rename_entrant(
    request: HttpRequest, code: str, entrant_id: int, body: EntrantName
) -> TournamentSnapshot:
    host = require_user(request)
    entrant = entrants.find_entrant(hosted_tournament(host, code), entrant_id)
    entrants.rename(entrant, checked_nickname(body.nickname))
    return snapshot_for(host, code)


@router.delete("/tournaments/{code}/entrants/{int:entrant_id}", response=TournamentSnapshot)
def remove_entrant(request: HttpRequest, code: str, entrant_id: int) -> TournamentSnapshot:
    host = require_user(request)
    entrant = entrants.find_entrant(hosted_tournament(host, code), entrant_id)
    entrants.remove(entrant)
    return snapshot_for(host, code)
