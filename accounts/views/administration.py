"""The administrator's page: their school's teachers and invitations, and the site's settings."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from accounts.access import require_admin, require_school_admin
from accounts.audit import Action, Word, record, record_sign_in_switch
from accounts.forms import InvitationForm, SiteForm, StandingForm
from accounts.links import Purpose, invitations_to, issue_link
from accounts.models import Role, School, SiteSettings, User
from accounts.personal_data import erase_person, obstacles_to_erasing, what_erasing_removes
from accounts.school_roles import Standing, change_standing, switch_teacher
from accounts.schools import administrators_of, has_several_schools, staff_of
from accounts.views.new_links import render_with_link, show_link
from common.errors import Forbidden, Rejection, or_not_found
from common.methods import shows_a_form


@require_GET
def page(request: HttpRequest) -> HttpResponse:
    _administrator, school = require_school_admin(request)
    context = {
        "teachers": staff_of(school).select_related("membership").order_by("name"),
        "invitations": invitations_to(school).order_by("-id"),
        "invitation_form": InvitationForm(),
        "site_form": SiteForm(initial=vars(SiteSettings.current())),
        "has_several_schools": has_several_schools(),
    }
    return render_with_link(request, "accounts/administration.html", context)


@require_POST
@transaction.atomic
def save_settings(request: HttpRequest) -> HttpResponse:
    administrator = require_admin(request)
    form, was_open = SiteForm(request), SiteSettings.current().open_sign_up
    if form.is_valid():
        SiteSettings.objects.update_or_create(id=1, defaults=form.cleaned_data)
        if was_open != form.cleaned_data["open_sign_up"]:
            record_sign_in_switch(Word.OPEN_SIGN_UP, is_on=not was_open, by=administrator)
        messages.success(request, _("The settings are saved."))
    return redirect("administration")


@require_POST
@transaction.atomic
def invite(request: HttpRequest) -> HttpResponse:
    administrator, school = require_school_admin(request)
    form = InvitationForm(request)
    if not form.is_valid():
        raise Rejection("bad-note", str(form.errors["note"][0]))
    note = form.cleaned_data["note"]
    path = issue_link(Purpose.INVITATION, note=note, issuer=administrator, school=school)
    record(Action.INVITATION, by=administrator, school=school, after=Word.TEACHER)
    label = _("Send this link to the teacher. It works once, within 14 days.")
    return show_link(request, "administration", path, label)


@require_POST
def withdraw(request: HttpRequest, link_id: int) -> HttpResponse:
    _administrator, school = require_school_admin(request)
    link = invitations_to(school).filter(id=link_id).first()
    or_not_found(link, _("That invitation no longer works.")).delete()
    messages.success(request, _("That invitation no longer works."))
    return redirect("administration")


@require_POST
def reset_link(request: HttpRequest, teacher_id: UUID) -> HttpResponse:
    with _managing(request, teacher_id) as (administrator, teacher):
        path = issue_link(Purpose.RESET, user=teacher, issuer=administrator)
        record(Action.RESET_LINK, by=administrator, about=teacher)
    label = _("Give this link to {name}. It sets a new password once, within a day.")
    return show_link(request, "administration", path, label.format(name=teacher.name))


@require_POST
def change_teacher(request: HttpRequest, teacher_id: UUID) -> HttpResponse:
    with _managing(request, teacher_id) as (administrator, teacher):
        become = StandingForm(request).read()["become"]
        if become in ("on", "off"):
            switch_teacher(teacher, on=become == "on", by=administrator)
        else:
            change_standing(teacher, Standing(become), by=administrator)
    messages.success(request, _("The account of {name} is changed.").format(name=teacher.name))
    return redirect("administration")


@shows_a_form
def delete_teacher(request: HttpRequest, teacher_id: UUID) -> HttpResponse:
    with _managing(request, teacher_id) as (administrator, teacher):
        if request.method == "POST":
            erase_person(teacher, by=administrator)
            messages.success(request, _("{name} is deleted.").format(name=teacher.name))
            return redirect("administration")
    context = {
        "teacher": teacher,
        "contents": what_erasing_removes(teacher),
        "obstacles": obstacles_to_erasing(teacher),
    }
    return render(request, "accounts/delete_teacher.html", context)


@contextmanager
def _managing(request: HttpRequest, teacher_id: UUID) -> Iterator[tuple[User, User]]:
    """Never oneself, and one administrator at a time, so that one always remains."""
    asking, school = require_school_admin(request)
    if asking.id == teacher_id:
        raise Forbidden(_("Another administrator must do that for you."))
    with transaction.atomic():
        School.objects.select_for_update(no_key=True).get(id=school.id)
        administrator = administrators_of(school).filter(id=asking.id, is_active=True).first()
        if administrator is None:
            raise Forbidden(_("This is for administrators."))
        teacher = get_object_or_404(staff_of(school), id=teacher_id)
        if teacher.role == Role.ADMIN and administrator.role != Role.ADMIN:
            raise Forbidden(_("Only the server's administrator can do that."))
        yield administrator, teacher
