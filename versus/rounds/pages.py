from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import code_guesses
from accounts.access import current_user, require_user
from accounts.forms import NicknameForm
from accounts.guests import MAX_NICKNAME_LENGTH, become_guest
from accounts.repeats import only_looks
from accounts.sign_ins import sign_in
from classrooms.access import taught_class
from common.addresses import is_this_computer_only, public_address
from common.errors import Forbidden, NotSignedIn, Rejection
from common.methods import posted, shows_a_form
from common.qr import qr_svg
from versus.downloads import players_download
from versus.models import Round
from versus.rounds import access
from versus.rounds.choosing import chosen_challenge
from versus.rounds.codes import address_for, could_be_return_code, way_back
from versus.rounds.forms import FindForm, HostForm
from versus.rounds.hosting import host_round
from versus.rounds.players import join_round, note_arrival, player_of
from versus.rounds.results import table_of
from versus.rounds.rows import BEFORE_THE_DEADLINE, find_round
from versus.rounds.snapshot import Snapshot
from versus.schemas import RoundPage

ROUNDS_LISTED = 30


def _typed_code(request: HttpRequest) -> str:
    return str(FindForm(request).read().get("code", ""))[:40]


@only_looks(lambda request: not could_be_return_code(_typed_code(request)))
@shows_a_form
def find(request: HttpRequest) -> HttpResponse:
    """Takes a round's code, or a guest's return code."""
    user, typed = current_user(request), _typed_code(request)
    if request.method == "POST":
        code_guesses.require_turn(request, typed)
        if address := address_for(typed):
            return redirect(address)
        if found := way_back(typed):
            guest, address = found
            sign_in(request, guest)
            return redirect(address)
        code_guesses.count_miss(request)
    context = {
        "typed": typed,
        "is_unknown": request.method == "POST",
        "rounds": _listed(access.rounds_of(user)) if user else [],
        "may_host": access.may_host(user),
    }
    return render(request, "versus/find.html", context)


@shows_a_form
def new(request: HttpRequest) -> HttpResponse:
    user = current_user(request)
    if not access.may_host(user):
        is_student = user and user.has_account
        raise Forbidden(_("Ask a teacher to host the round.")) if is_student else NotSignedIn()
    initial = {"classroom": request.GET.get("class"), "challenge": request.GET.get("challenge")}
    form = HostForm(user, posted(request), initial)
    if form.is_valid():
        try:
            return redirect(_host(request, form))
        except Rejection as rejection:
            form.add_error(None, str(rejection))
    return render(request, "versus/new.html", {"form": form})


def _host(request: HttpRequest, form: HostForm) -> Round:
    chosen = form.cleaned_data
    if "nickname" in chosen:
        become_guest(request, chosen["nickname"])
    user = access.require_may_host(request)
    classroom = chosen.get("classroom")
    return host_round(
        user,
        chosen_challenge(user, chosen["challenge"]),
        chosen["minutes"] * 60,
        ranking=chosen["ranking"],
        may_study=chosen["may_study"],
        has_aids=not chosen["hides_aids"],
        has_hints=not chosen["hides_hints"],
        classroom=classroom,
        pulls_in_class=bool(classroom and chosen["pulls_in_class"]),
        is_class_only=chosen.get("is_class_only", False),
    )


@never_cache
@shows_a_form
def play(request: HttpRequest, code: str) -> HttpResponse:
    """The round for its players and host, and the door for everyone else."""
    user, round_ = current_user(request), find_round(code)
    player = player_of(round_, user)
    if user is None or (player is None and user.id != round_.host_id):
        return _door(request, round_)
    if request.method == "POST":
        return redirect(round_)
    if player and not player.has_come and round_.ended_at is None:
        note_arrival(round_, user)
        round_ = find_round(code)
    snapshot = Snapshot.for_one(round_, user)
    return _screen(request, snapshot, is_projector=False)


@never_cache
@require_safe
def projector(request: HttpRequest, code: str) -> HttpResponse:
    return _screen(request, Snapshot(access.hosted_round(request, code)), is_projector=True)


def _door(request: HttpRequest, round_: Round) -> HttpResponse:
    user = current_user(request)
    is_open, problem, status = round_.phase in BEFORE_THE_DEADLINE, "", 200
    if request.method == "POST" and is_open:
        try:
            if not (user and user.has_account):
                user = become_guest(request, NicknameForm(request).read()["nickname"])
            join_round(round_, user)
            return redirect(round_)
        except Rejection as rejection:
            problem, status = str(rejection), rejection.status
    context = {
        "round": round_,
        "is_open": is_open,
        "problem": problem,
        "nickname": NicknameForm(request).read().get("nickname", user.name if user else ""),
        "longest": MAX_NICKNAME_LENGTH,
    }
    return render(request, "versus/door.html", context, status=status if is_open else 403)


def _screen(request: HttpRequest, snapshot: Snapshot, *, is_projector: bool) -> HttpResponse:
    get_token(request)
    user, round_ = require_user(request), snapshot.round
    view = snapshot.view_for(user.id, brief=True)
    site = public_address(request) if view["isHost"] else ""
    classes = (
        user.taught_classes.filter(archived_at=None).order_by("name") if view["isHost"] else []
    )
    page: RoundPage = {
        "round": view,
        "isProjector": is_projector,
        "joinAddress": f"{site}/rounds",
        "isLocalOnly": is_this_computer_only(site),
        "classes": [{"id": one.id, "name": one.name} for one in classes],
    }
    qr = qr_svg(site + round_.get_absolute_url()) if view["isHost"] else ""
    return render(request, "versus/round.html", {"round": round_, "page": page, "qr": qr})


@require_safe
def results_csv(request: HttpRequest, code: str, kind: str = "csv") -> HttpResponse:
    """Or the same table as a workbook."""
    round_ = find_round(code)
    access.require_member(round_, require_user(request))
    snapshot = Snapshot(round_)
    table, people = table_of(snapshot), snapshot.ranked_people
    return players_download(request, table, people, f"round-{round_.code}", kind)


@require_safe
def of_class(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    rounds = access.rounds_of(require_user(request)).filter(classroom=classroom)
    context = {"classroom": classroom, "rounds": _listed(rounds)}
    return render(request, "versus/of_class.html", context)


def _listed(rounds: QuerySet[Round]) -> QuerySet[Round]:
    counted = rounds.annotate(player_count=Count("players", filter=Q(players__is_removed=False)))
    return counted.select_related("version").defer("version__document_text")[:ROUNDS_LISTED]
