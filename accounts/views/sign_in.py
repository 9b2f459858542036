"""Signing in with a password or a scanned card, and signing out."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from accounts import passwords, sign_ins
from accounts.cards import check_token
from accounts.forms import CardForm, EmailForm, TeacherSignInForm
from accounts.links import has_administrator
from accounts.models import SiteSettings
from accounts.repeats import note_effect
from accounts.sign_in_methods import require_card_allowed, require_password_allowed
from common.errors import Rejection
from common.methods import shows_a_form


@shows_a_form
def teacher(request: HttpRequest) -> HttpResponse:
    form, status = TeacherSignInForm(request), 200
    if form.is_valid():
        typed = form.cleaned_data
        try:
            user = passwords.check_password(request, typed["email"], typed["password"])
            require_password_allowed(user)
        except Rejection as rejection:
            form.refuse(rejection)
            status = 429 if rejection.status == 429 else 200
        else:
            sign_ins.sign_in(request, user, remember=typed["remember"])
            return passwords.mark_browser_as_known(sign_ins.onward(request, user), user)
    context = {"form": form, "site": SiteSettings.current(), "is_set_up": has_administrator()}
    return render(request, "accounts/teacher_sign_in.html", context, status=status)


@shows_a_form
def card(request: HttpRequest) -> HttpResponse:
    """The page's script posts the token that it finds in the address or in a photo."""
    if request.method != "POST":
        return render(request, "accounts/card_sign_in.html")
    student = check_token(CardForm(request).read()["token"])
    require_card_allowed(student)
    sign_ins.sign_in(request, student)
    return sign_ins.onward(request, student)


@shows_a_form
def forgotten(request: HttpRequest) -> HttpResponse:
    form, can_email = EmailForm(request), passwords.can_email_links()
    if was_asked := can_email and form.is_valid():
        passwords.ask_for_reset(form.cleaned_data["email"])
        note_effect(request)
    context = {"form": form, "can_email": can_email, "was_asked": was_asked}
    return render(request, "accounts/forgotten.html", context)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    sign_ins.sign_out(request)
    # The page then tells this browser's other tabs.
    return redirect(reverse(settings.LOGIN_URL) + "#signed-out")
