"""Seeing and undoing links, for oneself or one's students."""

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts import cards, passwords
from accounts.access import require_school_admin, require_user
from accounts.models import Identity, Role, User
from accounts.schools import school_of, staff_of
from accounts.sign_ins import onward
from classrooms.access import taught_enrolment
from classrooms.classes.door_views import class_with
from classrooms.classes.forms import SecretForm
from classrooms.newcomers.joining import come_to_class
from common.errors import Forbidden, NotSignedIn, Rejection, or_not_found
from common.methods import shows_a_form
from oidc import people
from oidc.buttons import links_of
from oidc.forms import ProvePasswordForm
from oidc.providers import providers_in_use
from oidc.views.welcome import say_whether_in


@require_safe
def own_links(request: HttpRequest) -> HttpResponse:
    user = _account_holder(request)
    links = links_of(user)
    linked = {identity.issuer for identity, _provider in links}
    providers = providers_in_use().filter(school=school_of(user)).exclude(issuer__in=linked)
    return render(request, "oidc/own_links.html", {"linked": links, "providers": providers})


@shows_a_form
def unlink_own(request: HttpRequest, identity_id: int) -> HttpResponse:
    """Takes the card or password: it shows that the person is there, and has another way in."""
    user = _account_holder(request)
    identity = _found(user.identities.filter(id=identity_id).first())
    form = ProvePasswordForm(request) if user.can_teach else SecretForm(request)
    if form.is_valid():
        try:
            if user.can_teach:
                passwords.check_password(request, user.email or "", form.cleaned_data["password"])
            else:
                cards.check_secret(user, form.cleaned_data["secret"])
        except Rejection as rejection:
            form.refuse(rejection)
        else:
            people.unlink(identity, by=user)
            update_session_auth_hash(request, identity.user)
            messages.success(request, _("The account is unlinked."))
            return redirect("oidc-own-links")
    return render(request, "oidc/unlink_own.html", {"form": form, "identity": identity})


@shows_a_form
def unlink_student(
    request: HttpRequest, class_id: int, enrolment_id: int, identity_id: int
) -> HttpResponse:
    student = taught_enrolment(request, class_id, enrolment_id).student
    identity = _found(student.identities.filter(id=identity_id).first())
    return _unlink_another(request, identity, redirect("class-student", class_id, enrolment_id))


@shows_a_form
def unlink_teacher(request: HttpRequest, identity_id: int) -> HttpResponse:
    administrator, school = require_school_admin(request)
    theirs = Identity.objects.filter(user__in=staff_of(school)).exclude(user=administrator)
    if administrator.role != Role.ADMIN:
        theirs = theirs.exclude(user__role=Role.ADMIN)
    identity = _found(theirs.filter(id=identity_id).first())
    return _unlink_another(request, identity, redirect("school-sign-in"))


@require_POST
def ask_to_join(request: HttpRequest, code: str) -> HttpResponse:
    student, classroom = _account_holder(request), class_with(code)
    is_known = student.role == Role.STUDENT and student.identities.exists()
    if not is_known or school_of(student) != classroom.school:
        raise Forbidden(_("This class is not taking new students. Ask your teacher to add you."))
    come_to_class(student, classroom)
    say_whether_in(request, student, classroom)
    return onward(request, student)


def _unlink_another(request: HttpRequest, identity: Identity, back: HttpResponse) -> HttpResponse:
    if request.method != "POST":
        context = {"identity": identity, "back": back["Location"]}
        return render(request, "oidc/unlink_another.html", context)
    people.unlink(identity, by=require_user(request))
    messages.success(request, _("The account is unlinked."))
    return back


def _account_holder(request: HttpRequest) -> User:
    user = require_user(request)
    if not user.has_account:
        raise NotSignedIn
    return user


def _found(identity: Identity | None) -> Identity:
    return or_not_found(identity, _("There is no such link. It may have been undone already."))
