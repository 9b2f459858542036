"""A round as a place where work is done, and submitting to it."""

from datetime import datetime
from uuid import UUID

from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from challenges.attempts.storing import submit_attempt
from challenges.contexts import ChallengeInContext, Context
from challenges.models import Attempt, ChallengeVersion
from common import queues
from common.codes import tidy_code
from common.errors import Forbidden, Rejection
from common.prepared import prepared
from versus.models import Phase, Player, Round
from versus.rounds.players import note_arrival, player_of
from versus.rounds.ranking import Entry
from versus.rounds.rows import find_round, require_phase, with_code
from versus.rounds.signals import scored_in_grading, standings_changed
from versus.rounds.standings import key_in

# Each further column would cost every submission in the last second's rush.
NEEDED_TO_SUBMIT = (
    *("extra_s", "round__code", "round__starts_at", "round__closes_at", "round__longest_extra_s"),
    *("round__ended_at", "round__is_cancelled", "round__version__digest", "has_come"),
)


class RoundContext(Context):
    """`may_watch` stays as it is, the owner alone: `study` is the one way to a rival's program."""

    queue = queues.ROUNDS

    def __init__(self, round_: Round, player: Player | None = None) -> None:
        """`player` saves a query when the caller has just read the sender's place."""
        self.round = round_
        self.key = round_.context_key
        self._player = player

    def may_open(self, user: User | None, version: ChallengeVersion) -> bool:
        if user is None or not self.round.is_revealed or version.id != self.round.version_id:
            return False
        return user.id == self.round.host_id or player_of(self.round, user) is not None

    def has_aids(self, user: User | None) -> bool:
        return self.round.has_aids

    def has_hints(self, user: User | None) -> bool:
        return self.round.has_hints

    def is_secret(self) -> bool:
        return self.round.ended_at is None

    def opens_failed_world(self) -> bool:
        return self.round.phase == Phase.RESULTS

    def shows_every_world(self, user: User) -> bool:
        # A guest who hosts may well be a student.
        return (
            self.round.phase == Phase.RESULTS and user.can_teach and user.id == self.round.host_id
        )

    def rank_of(self, attempt: Attempt) -> tuple[float, ...] | None:
        key = key_in(self.round, Entry(attempt.submitted_at, attempt.result))
        return key if key.counts else None

    def check_submission(self, user: User, arrived_at: datetime) -> None:
        # Only the stamp counts, never the phase: an in-time program may have waited long.
        player = self._player or player_of(self.round, user)
        if player is None:
            raise _not_playing()
        if self.round.is_cancelled:
            require_phase(self.round, Phase.RUNNING)
        deadline = self.round.deadline_with(player.extra_s)
        if deadline is None or arrived_at > deadline:
            message = _("Too late: time was up before this program arrived.")
            raise Rejection("late", message, status=409)
        if not player.has_come:
            note_arrival(self.round, user)

    def after_score(self, attempt: Attempt) -> None:
        if self.round.phase == Phase.GRADING:
            scored_in_grading.send(Round, round=self.round)
        elif self.round.phase == Phase.RESULTS:
            Round.objects.filter(id=self.round.id).update(revision=F("revision") + 1)
            standings_changed.send(Round, round=self.round)


def find_round_context(code: str) -> RoundContext | None:
    round_ = with_code.first(code)
    return RoundContext(round_) if round_ else None


def is_playing(user_id: UUID, version_id: int) -> bool:
    """On any version of that challenge. Not in the lobby, where it would tell what is coming."""
    started = Round.objects.filter(ended_at=None, starts_at__lte=timezone.now())
    return started.filter(version__challenge__versions=version_id, players__user=user_id).exists()


@prepared
def place_to_submit(code: str, user_id: UUID) -> QuerySet[Player]:
    places = Player.objects.select_related("round__version").only(*NEEDED_TO_SUBMIT)
    return places.filter(round__code=code, user=user_id, is_removed=False)


def submit_to_round(
    user: User, code: str, attempt_id: UUID, program: object, arrived_at: datetime
) -> Attempt:
    player = place_to_submit.first(tidy_code(code), user.id)
    if player is None:
        find_round(code)
        raise _not_playing()
    round_ = player.round
    # Before the program is checked, since its errors would describe the challenge.
    if not round_.is_revealed:
        require_phase(round_, Phase.RUNNING)
    place = ChallengeInContext(user, round_.version, RoundContext(round_, player))
    return submit_attempt(place, attempt_id, program, arrived_at)


def _not_playing() -> Rejection:
    return Forbidden(_("Only a player of this round can submit to it."))
