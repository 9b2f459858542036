"""Off to the provider, and back."""

import secrets
from urllib.parse import urlencode, urlsplit

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET

from accounts import sign_ins
from accounts.access import current_user
from accounts.models import Role, User
from accounts.sign_in_methods import Method, require_allowed
from common.codes import tidy_code
from common.errors import Rejection, or_not_found
from common.methods import shows_a_form
from common.outside.addresses import OutsideError
from oidc import people, proofs, trips
from oidc.buttons import remember_school
from oidc.forms import FindSchoolForm
from oidc.models import Provider, Trip
from oidc.providers import note_problem, providers_in_use
from oidc.waiting import waiting_for


@shows_a_form
def find_school(request: HttpRequest) -> HttpResponse:
    """Only the address's domain is used. Any school can claim any, so the person chooses."""
    form, found = FindSchoolForm(request), []
    if form.is_valid():
        domain = form.cleaned_data["email"].rpartition("@")[2]
        candidates = providers_in_use().defer("keys")
        if not (found := [each for each in candidates if domain in each.domains]):
            message = _("No school here uses {domain}. Start with your class code instead.")
            form.add_error("email", message.format(domain=domain))
    return render(request, "oidc/find_school.html", {"form": form, "found": found})


@require_GET
def start(request: HttpRequest, school_id: int, kind: str) -> HttpResponse:
    """A link and not a form, since our pages may send forms only to ourselves. It calls nobody."""
    from oidc.protocol import authorisation_address

    provider, site = usable_provider(school_id=school_id, kind=kind), own_address(request)
    if urlsplit(site).netloc != request.get_host() and "moved" not in request.GET:
        # The cookie must be set where the browser will come back.
        return HttpResponseRedirect(f"{site}{request.path}?{request.GET.urlencode()}&moved=1")
    proofs.let_go(request)
    browser = trips.browser_mark(request)
    trip = trips.new_trip(
        provider,
        browser,
        return_address=site + provider.return_path,
        onward=sign_ins.next_address(request),
        class_code=tidy_code(request.GET.get("class", ""))[:30],
        is_for_linking="link" in request.GET,
    )
    return trips.mark_browser(request, HttpResponseRedirect(authorisation_address(trip)), browser)


@require_GET
def come_back(request: HttpRequest, school_id: int, kind: str) -> HttpResponse:
    provider, trip = usable_provider(school_id=school_id, kind=kind), None
    try:
        trip = trips.find_trip(request, provider)
        return _arrive(request, trip, _proof_from(request, trip))
    except Rejection as rejection:
        wishes = wishes_of(trip.onward, trip.class_code, trip.is_for_linking) if trip else ""
        context = {"rejection": rejection, "again": provider.get_absolute_url() + wishes}
        return render(request, "oidc/failed.html", context, status=rejection.status)


def usable_provider(**lookup: object) -> Provider:
    found = Provider.objects.select_related("school").filter(**lookup).first()
    provider = or_not_found(found, _("This way of signing in is not set up, or has been removed."))
    require_allowed(provider.school, Method.SINGLE_SIGN_ON)
    return provider


def own_address(request: HttpRequest) -> str:
    return settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"


def wishes_of(onward: str, class_code: str, is_for_linking: bool) -> str:
    """The query that starts the same trip again."""
    wishes = {"next": onward, "class": class_code, "link": "1" if is_for_linking else ""}
    query = urlencode({name: value for name, value in wishes.items() if value})
    return query and f"?{query}"


def let_in(request: HttpRequest, provider: Provider, user: User, onward: str) -> HttpResponse:
    proofs.let_go(request)
    sign_ins.sign_in(request, user)
    response = HttpResponseRedirect(sign_ins.address_for(user, onward))
    return remember_school(request, response, provider.school_id)


def _proof_from(request: HttpRequest, trip: Trip) -> proofs.Proof:
    from oidc.protocol import BadAnswer, redeem

    with waiting_for(trip.provider):
        trips.end_trip(trip)
        try:
            proof = redeem(trip, request.GET.dict())
        except (BadAnswer, OutsideError) as rejection:
            note_problem(trip.provider, str(rejection))
            raise
    note_problem(trip.provider, "")
    return proof


def _arrive(request: HttpRequest, trip: Trip, proof: proofs.Proof) -> HttpResponse:
    provider, present = trip.provider, current_user(request)
    identity = people.known_identity(provider, proof)
    if identity and not trip.is_for_linking:
        return let_in(request, provider, identity.user, _onward(trip, identity.user))
    if identity and not identity.is_newcomer:
        if identity.user != present:
            raise people.already_linked(provider)
        messages.success(request, _("Your accounts are linked."))
        return redirect("oidc-own-links")
    if present and present.has_account and not trip.is_for_linking:
        # Whoever used this computer last. Being signed in proves nothing about the newcomer.
        sign_ins.sign_out(request)
    mark = secrets.token_urlsafe(9)
    proofs.hold(
        request, proofs.Held(proof, provider.id, trip.class_code, trip.is_for_linking, mark)
    )
    return redirect(f"{reverse('oidc-welcome')}?{urlencode({'for': mark, 'next': trip.onward})}")


def _onward(trip: Trip, user: User) -> str:
    """A student who came by the door of a class that they are not in goes back there, to join."""
    code = trip.class_code
    if code and user.role == Role.STUDENT and not user.enrolments.filter(classroom__code=code):
        return reverse("pick-name", args=[code]) + wishes_of(trip.onward, "", False)
    return trip.onward
