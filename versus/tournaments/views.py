from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.access import current_user, require_user
from accounts.forms import NicknameForm
from accounts.guests import MAX_NICKNAME_LENGTH, become_guest
from common.addresses import is_this_computer_only, public_address
from common.errors import NotSignedIn, Rejection
from common.methods import posted, shows_a_form
from common.qr import qr_svg
from common.spreadsheets import table_download
from versus.downloads import players_download
from versus.models import Entrant, Tournament
from versus.rounds.access import may_host, require_may_host
from versus.rounds.choosing import challenge_choices
from versus.tournaments.entrants import enter
from versus.tournaments.exports import game_rows, table_rows
from versus.tournaments.forms import FORMAT_SUMMARIES, HostForm
from versus.tournaments.hosting import host_tournament
from versus.tournaments.rows import entrant_of, find_tournament
from versus.tournaments.schemas import TournamentBoard, TournamentSetup
from versus.tournaments.snapshots import snapshot_for, watch

MOST_LISTED = 50


@require_safe
def tournament_list(request: HttpRequest) -> HttpResponse:
    own = Tournament.objects.none()
    if user := current_user(request):
        entered = user.entries.exclude(status=Entrant.Status.REMOVED).values("tournament")
        own = Tournament.objects.filter(Q(host=user) | Q(id__in=entered))
    listed = own.order_by("-created_at")[:MOST_LISTED]
    return render(
        request, "versus/tournaments/list.html", {"tournaments": listed, "may_host": may_host(user)}
    )


@shows_a_form
def new_tournament(request: HttpRequest) -> HttpResponse:
    try:
        host = require_may_host(request)
    except NotSignedIn:
        return _ask_nickname(request)
    form = HostForm(host, posted(request))
    if form.is_valid():
        chosen = form.cleaned_data
        try:
            tournament = host_tournament(
                host,
                chosen["format"],
                title=chosen["title"],
                stages=chosen["stages"],
                duration_s=60 * chosen["minutes"],
                ranking=chosen["ranking"],
                has_aids=not chosen["hides_aids"],
                has_hints=not chosen["hides_hints"],
                classroom=chosen.get("classroom"),
                is_class_only=chosen.get("is_class_only", False),
            )
        except Rejection as rejection:
            form.add_error(None, str(rejection))
        else:
            return redirect(tournament)
    formats = [(kind.value, kind.label, summary) for kind, summary in FORMAT_SUMMARIES.items()]
    return render(request, "versus/tournaments/new.html", {"form": form, "formats": formats})


@never_cache
@ensure_csrf_cookie
@shows_a_form
def tournament_page(request: HttpRequest, code: str) -> HttpResponse:
    """The live page for its entrants and host, and the way in for everyone else."""
    tournament = find_tournament(code)
    user = current_user(request)
    if user is None or not (user.id == tournament.host_id or entrant_of(tournament, user)):
        return _ask_nickname(request, tournament)
    offered = challenge_choices(user) if user.id == tournament.host_id else []
    site = public_address(request)
    setup: TournamentSetup = {
        "snapshot": watch(user, code),
        "joinAddress": site + reverse("round-find"),
        "isLocalOnly": is_this_computer_only(site),
        "challenges": [{"slug": slug, "title": title} for slug, title in offered],
        "teaches": user.taught_classes.exists(),
    }
    qr = qr_svg(site + tournament.get_absolute_url())
    context = {"tournament": tournament, "setup": setup, "qr": qr}
    return render(request, "versus/tournaments/tournament.html", context)


@require_safe
def table_file(request: HttpRequest, code: str, kind: str) -> HttpResponse:
    tournament, board = _board_of(request, code)
    users = dict(tournament.entrants.values_list("id", "user_id"))
    people = [users[row["player"]] for row in board["table"]]
    return players_download(
        request, table_rows(board), people, f"tournament-{tournament.code}-table", kind
    )


@require_safe
def games_file(request: HttpRequest, code: str, kind: str) -> HttpResponse:
    tournament, board = _board_of(request, code)
    return table_download(game_rows(board), f"tournament-{tournament.code}-games", kind)


def _board_of(request: HttpRequest, code: str) -> tuple[Tournament, TournamentBoard]:
    board = snapshot_for(require_user(request), code)["board"]
    assert board is not None
    return find_tournament(code), board


def _ask_nickname(request: HttpRequest, tournament: Tournament | None = None) -> HttpResponse:
    """Someone with no account becomes a guest, to enter this tournament or else to host one."""
    user = current_user(request)
    has_account = user is not None and user.has_account
    if not (tournament or may_host(user)):
        raise NotSignedIn
    problem, status = "", 200
    if request.method == "POST":
        try:
            if not has_account:
                become_guest(request, NicknameForm(request).read()["nickname"])
            if tournament:
                enter(tournament, require_user(request))
            return redirect(tournament or "tournament-new")
        except Rejection as rejection:
            problem, status = str(rejection), rejection.status
    context = {
        "tournament": tournament,
        "has_account": has_account,
        "name": NicknameForm(request).read().get("nickname", user.name if user else ""),
        "longest": MAX_NICKNAME_LENGTH,
        "problem": problem,
    }
    return render(request, "versus/tournaments/enter.html", context, status=status)
