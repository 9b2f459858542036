"""A provider has vouched for someone whom we do not know. They say who they are here."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts import code_guesses, passwords
from accounts.models import User
from accounts.sign_ins import next_address
from classrooms.classes.door_views import class_with
from classrooms.classes.forms import CodeForm
from classrooms.models import Classroom
from classrooms.newcomers.matching import name_words
from common.codes import tidy_code
from common.errors import NotFound, Rejection
from common.methods import shows_a_form
from oidc import people
from oidc.forms import LinkCardForm, LinkPasswordForm, SureForm
from oidc.models import Provider
from oidc.proofs import Held, held_in
from oidc.views.trip import let_in, usable_provider, wishes_of


@require_safe
def choose(request: HttpRequest) -> HttpResponse:
    held, provider = _held(request)
    return _page(request, "welcome", held, provider)


@shows_a_form
def as_new(request: HttpRequest) -> HttpResponse:
    held, provider = _held(request)
    form = CodeForm(request, initial={"code": held.class_code})
    if form.is_valid():
        try:
            classroom = _class_in(request, provider, form.cleaned_data["code"])
            student = people.welcome_student(provider, held.proof, classroom)
        except Rejection as rejection:
            form.refuse(rejection, "code")
        else:
            response = let_in(request, provider, student, next_address(request))
            say_whether_in(request, student, classroom)
            return response
    return _page(request, "as_new", held, provider, form=form)


@shows_a_form
def with_card(request: HttpRequest) -> HttpResponse:
    held, provider = _held(request)
    form = LinkCardForm(request, initial={"code": held.class_code})
    if form.is_valid():
        try:
            classroom = _class_in(request, provider, form.cleaned_data["code"])
            owner = people.owner_of_card(
                provider, held.proof, classroom, form.cleaned_data["secret"]
            )
            # The provider may have remembered the last pupil, and this one may not have noticed.
            is_alike = name_words(owner.name) == name_words(held.proof.name)
            if not (is_alike or SureForm(request).read()["sure"]):
                return _page(request, "other_name", held, provider, form=form, owner=owner)
            return _link(request, held, provider, owner)
        except Rejection as rejection:
            form.refuse(rejection)
    return _page(request, "with_card", held, provider, form=form)


@shows_a_form
def with_password(request: HttpRequest) -> HttpResponse:
    held, provider = _held(request)
    form = LinkPasswordForm(request, initial={"email": held.proof.label})
    if form.is_valid():
        typed = form.cleaned_data
        try:
            teacher = passwords.check_password(request, typed["email"], typed["password"])
            return _link(request, held, provider, teacher)
        except Rejection as rejection:
            form.refuse(rejection)
    return _page(request, "with_password", held, provider, form=form)


def say_whether_in(request: HttpRequest, student: User, classroom: Classroom) -> None:
    if classroom.enrolments.filter(student=student).exists():
        messages.success(request, _("You are now in {name}.").format(name=classroom.name))
    elif classroom.join_requests.filter(student=student).exists():
        message = _("You have asked to join {name}. Tell your teacher, who can let you in.")
        messages.info(request, message.format(name=classroom.name))


def _held(request: HttpRequest) -> tuple[Held, Provider]:
    held = held_in(request)
    return held, usable_provider(id=held.provider_id)


def _class_in(request: HttpRequest, provider: Provider, typed: str) -> Classroom:
    code_guesses.require_turn(request, tidy_code(typed))
    try:
        classroom = class_with(typed)
    except NotFound:
        code_guesses.count_miss(request)
        raise
    if classroom.school_id != provider.school_id:
        raise Rejection("other-school", _("That class is in another school."), status=403)
    return classroom


def _link(request: HttpRequest, held: Held, provider: Provider, user: User) -> HttpResponse:
    linked = people.link(provider, held.proof, user)
    response = let_in(request, provider, linked, next_address(request))
    message = _("Your accounts are linked. Next time, just sign in with {provider}.")
    messages.success(request, message.format(provider=provider.name))
    return response


def _page(
    request: HttpRequest, name: str, held: Held, provider: Provider, **more: object
) -> HttpResponse:
    wishes = wishes_of(next_address(request), held.class_code, held.is_for_linking)
    context = {"held": held, "provider": provider, "again": provider.get_absolute_url() + wishes}
    return render(request, f"oidc/{name}.html", context | more)
