"""Opening a tournament."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.names import tidy_name
from classrooms.models import Classroom
from common.codes import unused_code
from common.errors import Rejection
from versus.models import Ranking, Tournament, TournamentFormat
from versus.rounds.hosting import LONGEST_S, SHORTEST_S, students_of
from versus.tournaments.entrants import add_entrants
from versus.tournaments.rows import CODE_LENGTH, changing

MAX_STAGES = 12
MAX_TITLE_LENGTH = 80
MAX_OPEN_PER_HOST = 30


@transaction.atomic
def host_tournament(
    host: User,
    kind: str,
    *,
    title: str = "",
    stages: int = 3,
    duration_s: int = 300,
    ranking: str = Ranking.SCORE,
    has_aids: bool = True,
    classroom: Classroom | None = None,
    is_class_only: bool = False,
    has_hints: bool = True,
) -> Tournament:
    """The caller has checked that this person may host. A class's students are entered at once."""
    if len(title) > MAX_TITLE_LENGTH:
        message = _("A title can have at most {n} characters.").format(n=MAX_TITLE_LENGTH)
        raise Rejection("bad-title", message, status=422)
    if not 1 <= stages <= MAX_STAGES:
        message = _("A tournament can ask for 1 to {n} stages.").format(n=MAX_STAGES)
        raise Rejection("bad-stages", message, status=422)
    if not SHORTEST_S <= duration_s <= LONGEST_S:
        raise Rejection("bad-duration", _("A stage lasts from 5 seconds to 2 hours."), status=422)
    if is_class_only and classroom is None:
        raise Rejection("no-class", _("Choose the class that it is for."), status=422)
    if host.hosted_tournaments.filter(ended_at=None).count() >= MAX_OPEN_PER_HOST:
        message = _("You have {n} open tournaments. End one first.").format(n=MAX_OPEN_PER_HOST)
        raise Rejection("too-many-tournaments", message, status=409)
    tournament = Tournament.objects.create(
        code=unused_code(Tournament.objects.all(), CODE_LENGTH),
        title=tidy_name(title)[:MAX_TITLE_LENGTH] or str(TournamentFormat(kind).label),
        host=host,
        format=kind,
        stages_asked=stages,
        duration_s=duration_s,
        ranking=ranking,
        has_aids=has_aids,
        has_hints=has_hints,
        classroom=classroom,
        is_class_only=is_class_only,
    )
    if classroom:
        add_entrants(tournament, students_of(classroom))
    return tournament


def set_lock(tournament: Tournament, is_locked: bool) -> None:
    with changing(tournament):
        tournament.is_locked = is_locked
