"""Starting and ending sign-ins, whatever proved who the person is."""

from collections.abc import Callable
from urllib.parse import urlencode, urlsplit

from django.conf import settings
from django.contrib.auth import login, logout
from django.db import transaction
from django.db.models import F
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from accounts.access import current_user
from accounts.links import withdraw_resets_of
from accounts.models import User
from accounts.sockets import end_sockets_of, end_sockets_of_sign_in

REMEMBERED_FOR_S = 30 * 24 * 3600

Home = Callable[[User], str | None]
_homes: list[Home] = []


def sign_in(request: HttpRequest, user: User, *, remember: bool = False) -> None:
    """Replaces whoever was in this browser. Unless remembered, it ends with the browser.

    `request.session["previous_visitor"]` is then the id of the visitor or guest who was here, if
    any. It is already there when `user_logged_in` is sent.
    """
    previous = current_user(request)
    if previous != user:
        sign_out(request)
    if previous and not previous.has_account:
        request.session["previous_visitor"] = str(previous.id)
    login(request, user)
    request.session.set_expiry(REMEMBERED_FOR_S if remember else 0)


def sign_out(request: HttpRequest) -> None:
    user, session_key = current_user(request), request.session.session_key
    logout(request)
    if user and session_key:
        end_sockets_of_sign_in(user.id, session_key)


def change_password(user: User, password: str | None) -> None:
    """Ends every sign-in, since each holds a digest of the password, even of a missing one."""
    user.set_password(password)
    with transaction.atomic():
        user.save(update_fields=["password"])
        withdraw_resets_of(user)
        end_sockets_of(user.id)


@transaction.atomic
def end_sign_ins(user: User) -> None:
    """For good, along with the links that could start one. The password stays."""
    User.objects.filter(id=user.id).update(sign_in_era=F("sign_in_era") + 1)
    user.refresh_from_db(fields=["sign_in_era"])
    withdraw_resets_of(user)
    end_sockets_of(user.id)


def redirect_to_sign_in(request: HttpRequest) -> HttpResponse:
    # A form cannot be sent again by a redirect, so its sender returns to the page it was on.
    back = request.get_full_path() if request.method == "GET" else request.headers.get("Referer")
    return redirect(f"{reverse(settings.LOGIN_URL)}?{urlencode({'next': back or ''})}")


def next_address(request: HttpRequest) -> str:
    """Where `?next=` asks to go, if that is on this site."""
    address = request.GET.get("next", "")
    is_ours = url_has_allowed_host_and_scheme(address, request.get_host())
    return address if is_ours and address.isprintable() and len(address) < 600 else ""


def onward(request: HttpRequest, user: User) -> HttpResponse:
    """Sends someone who has just signed in back to where they were, or home."""
    return HttpResponseRedirect(onward_address(request, user))


def onward_address(request: HttpRequest, user: User) -> str:
    return address_for(user, next_address(request))


def address_for(user: User, address: str) -> str:
    """`address` is one of ours, or empty."""
    # On a shared laptop, it may be where a teacher was before they signed out.
    if not user.can_teach and urlsplit(address).path.startswith(settings.TEACHERS_PAGES):
        address = ""
    return address or home_of(user)


def register_home(find: Home) -> Home:
    """`find` may give a person a better first page than their role's."""
    _homes.append(find)
    return find


def home_of(user: User) -> str:
    if own := next(filter(None, (find(user) for find in _homes)), None):
        return own
    return reverse(settings.TEACHER_HOME_URL if user.can_teach else settings.STUDENT_HOME_URL)
