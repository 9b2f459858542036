"""Making a teacher's account, and changing it."""

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts import passwords
from accounts.access import require_teacher
from accounts.forms import ChangeAccountForm, NewPasswordForm, NewTeacherForm
from accounts.links import Purpose, find_link, spend_link, withdraw_resets_of
from accounts.models import OneTimeLink, Role, SiteSettings, User
from accounts.school_roles import note_new_teacher
from accounts.schools import add_members, default_school
from accounts.sign_in_methods import Method, require_allowed
from accounts.sign_ins import change_password, home_of, sign_in
from common.errors import Forbidden, Rejection
from common.methods import shows_a_form


@shows_a_form
def follow_link(request: HttpRequest, token: str) -> HttpResponse:
    """Opening it spends nothing, since mail programs open links to preview them."""
    link = find_link(token)
    return _reset(request, link, link.user) if link.user else _new_account(request, link)


@shows_a_form
def sign_up(request: HttpRequest) -> HttpResponse:
    if not SiteSettings.current().open_sign_up:
        raise Forbidden(_("Teachers join by invitation here. Ask your administrator for a link."))
    require_allowed(default_school(), Method.PASSWORD)
    return _new_account(request, None)


@shows_a_form
def account(request: HttpRequest) -> HttpResponse:
    user = require_teacher(request)
    form = ChangeAccountForm(request, user)
    if form.is_valid():
        typed = form.cleaned_data
        try:
            passwords.check_password(request, user.email or "", typed["current"])
        except Rejection as rejection:
            form.refuse(rejection, "current")
        else:
            if user.email != typed["email"]:
                # Whoever reads the old mailbox may hold one.
                withdraw_resets_of(user)
            user.name, user.email = typed["name"], typed["email"]
            user.save(update_fields=["name", "email"])
            if typed["password"]:
                change_password(user, typed["password"])
                update_session_auth_hash(request, user)
            messages.success(request, _("Your account is saved."))
            return passwords.mark_browser_as_known(redirect("account"), user)
    return _page(request, form, _("Your account"), _("Save"))


def _new_account(request: HttpRequest, link: OneTimeLink | None) -> HttpResponse:
    is_first = link is not None and link.purpose == Purpose.FIRST_ADMIN
    runs_school = link is not None and link.purpose == Purpose.SCHOOL_ADMIN
    school = link.school if link else None
    user = User(role=Role.ADMIN if is_first else Role.TEACHER)
    form = NewTeacherForm(request, user)
    if not form.is_valid():
        administers = is_first or runs_school
        title = _("Create the administrator's account") if administers else _("Create your account")
        return _page(request, form, title, _("Create account"), is_first=administers, school=school)
    user.name, user.email = form.cleaned_data["name"], form.cleaned_data["email"]
    # Slow on purpose, so it stays out of the transaction.
    user.set_password(form.cleaned_data["password"])
    try:
        with transaction.atomic():
            if link:
                spend_link(link)
            user.save()
            add_members(school or default_school(), [user], as_administrators=runs_school)
            note_new_teacher(user)
    except IntegrityError:
        message = _("There is already an account with this address.")
        raise Rejection("email-taken", message, status=409) from None
    return _welcome(request, user)


def _reset(request: HttpRequest, link: OneTimeLink, user: User) -> HttpResponse:
    form = NewPasswordForm(request, user)
    if not form.is_valid():
        return _page(request, form, _("Choose a new password"), _("Save"), email=user.email)
    spend_link(link)
    change_password(user, form.cleaned_data["password"])
    return _welcome(request, user)


def _welcome(request: HttpRequest, user: User) -> HttpResponse:
    sign_in(request, user)
    return passwords.mark_browser_as_known(redirect(home_of(user)), user)


def _page(
    request: HttpRequest, form: object, title: str, verb: str, **more: object
) -> HttpResponse:
    context = {"form": form, "title": title, "verb": verb, **more}
    return render(request, "accounts/account_form.html", context)
