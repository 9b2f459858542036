"""Who may host, and who may see a round."""

from uuid import UUID

from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.access import require_user
from accounts.models import Role, SiteSettings, User
from common.errors import Forbidden, NotSignedIn
from common.prepared import prepared
from versus.models import Player, Round
from versus.rounds.players import player_of
from versus.rounds.rows import find_round


def require_named(request: HttpRequest) -> User:
    """A visitor has to take a nickname first."""
    user = require_user(request)
    if user.role == Role.VISITOR:
        raise NotSignedIn
    return user


def may_host(user: User | None) -> bool:
    """Someone with no name yet is told what they could do as a guest."""
    if user and user.has_account:
        return user.can_teach
    return SiteSettings.current().guest_hosting


def require_may_host(request: HttpRequest) -> User:
    user = require_named(request)
    if not may_host(user):
        raise Forbidden(_("Ask a teacher to host the round."))
    return user


def hosted_round(request: HttpRequest, code: str) -> Round:
    user = require_user(request)
    round_ = find_round(code)
    if round_.host_id != user.id:
        raise Forbidden(_("Only the host of this round can do that."))
    return round_


def require_member(round_: Round, user: User | None) -> User:
    if user is None or (user.id != round_.host_id and player_of(round_, user) is None):
        raise members_only()
    return user


def members_only() -> Forbidden:
    return Forbidden(_("Only the players and the host of this round can see this."))


def rounds_of(user: User) -> QuerySet[Round]:
    """Newest first."""
    return _rounds_of(user.id)


def _rounds_of(user_id: UUID) -> QuerySet[Round]:
    played = Player.objects.filter(user=user_id, is_removed=False).values("round_id")
    return Round.objects.filter(Q(host=user_id) | Q(id__in=played)).order_by("-id")


@prepared
def unended_rounds_of(user_id: UUID) -> QuerySet[Round]:
    return _rounds_of(user_id).filter(ended_at=None).only("code")
