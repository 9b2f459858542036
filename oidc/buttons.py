"""Which providers a page offers. No page lists a server's schools."""

from django.http import HttpRequest, HttpResponse

from accounts.access import VISITOR_COOKIE_AGE_S, current_user
from accounts.models import Identity, User
from accounts.schools import has_several_schools, school_of
from oidc.models import Provider
from oidc.providers import providers_in_use

COOKIE = "school"


def offered_to(request: HttpRequest) -> tuple[list[Provider], bool]:
    """Also whether to offer to look for another school."""
    providers = providers_in_use().defer("keys", "endpoints")
    if not providers.exists():
        return [], False
    if not has_several_schools():
        return list(providers), False
    user = current_user(request)
    if user and user.has_account:
        return list(providers.filter(school=school_of(user))), True
    remembered = request.get_signed_cookie(COOKIE, None)
    return list(providers.filter(school=int(remembered))) if remembered else [], True


def remember_school(request: HttpRequest, response: HttpResponse, school_id: int) -> HttpResponse:
    response.set_signed_cookie(
        COOKIE,
        str(school_id),
        max_age=VISITOR_COOKIE_AGE_S,
        path="/sign-in/",
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
    return response


def links_of(user: User) -> list[tuple[Identity, Provider | None]]:
    """Each with its provider, unless that has been removed."""
    identities = list(user.identities.order_by("id"))
    providers = school_of(user).providers.all() if identities else ()
    by_issuer = {provider.issuer: provider for provider in providers}
    return [(identity, by_issuer.get(identity.issuer)) for identity in identities]
