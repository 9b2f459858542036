"""The administrator's page: teachers, their invitations, and the site's settings."""

import json
from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from accounts.access import require_admin
from accounts.forms import InvitationForm, SiteForm, StandingForm
from accounts.links import Purpose, issue_link, live_links, withdraw_links_made_by
from accounts.models import Role, SiteSettings, User
from accounts.personal_data import erase_person, obstacles_to_erasing, what_erasing_removes
from accounts.sign_ins import end_sign_ins
from common.addresses import public_address
from common.errors import Forbidden, Rejection
from common.methods import shows_a_form

STAFF = [Role.TEACHER, Role.ADMIN]
# In a cookie, so that a repeated form's answer carries the link too.
NEW_LINK_COOKIE = "new_link"
NEW_LINK_AGE_S = 120


@require_GET
def page(request: HttpRequest) -> HttpResponse:
    administrator = require_admin(request)
    new_link = request.get_signed_cookie(
        NEW_LINK_COOKIE, None, salt=str(administrator.id), max_age=NEW_LINK_AGE_S
    )
    context = {
        "teachers": User.objects.filter(role__in=STAFF).order_by("name"),
        "invitations": live_links().filter(purpose=Purpose.INVITATION).order_by("-id"),
        "invitation_form": InvitationForm(),
        "site_form": SiteForm(initial=vars(SiteSettings.current())),
        "new_link": new_link and json.loads(new_link),
    }
    response = render(request, "accounts/administration.html", context)
    if NEW_LINK_COOKIE in request.COOKIES:
        response.delete_cookie(NEW_LINK_COOKIE, path=request.path)
    return response


@require_POST
def save_settings(request: HttpRequest) -> HttpResponse:
    require_admin(request)
    form = SiteForm(request)
    if form.is_valid():
        SiteSettings.objects.update_or_create(id=1, defaults=form.cleaned_data)
        messages.success(request, _("The settings are saved."))
    return redirect("administration")


@require_POST
def invite(request: HttpRequest) -> HttpResponse:
    administrator = require_admin(request)
    form = InvitationForm(request)
    if not form.is_valid():
        raise Rejection("bad-note", str(form.errors["note"][0]))
    path = issue_link(Purpose.INVITATION, note=form.cleaned_data["note"], issuer=administrator)
    return _show(request, path, _("Send this link to the teacher. It works once, within 14 days."))


@require_POST
def withdraw(request: HttpRequest, link_id: int) -> HttpResponse:
    require_admin(request)
    live_links().filter(purpose=Purpose.INVITATION, id=link_id).delete()
    messages.success(request, _("That invitation no longer works."))
    return redirect("administration")


@require_POST
def reset_link(request: HttpRequest, teacher_id: UUID) -> HttpResponse:
    teacher = _colleague(request, teacher_id)
    label = _("Give this link to {name}. It sets a new password once, within a day.")
    path = issue_link(Purpose.RESET, user=teacher, issuer=require_admin(request))
    return _show(request, path, label.format(name=teacher.name))


@require_POST
@transaction.atomic
def change_teacher(request: HttpRequest, teacher_id: UUID) -> HttpResponse:
    teacher = _colleague(request, teacher_id)
    become = StandingForm(request).read()["become"]
    if become in STAFF:
        teacher.role = become
    elif teacher.is_active != (become == "on"):
        # Either way, so that nothing from before the pause works after it.
        end_sign_ins(teacher)
        teacher.is_active = become == "on"
    teacher.save(update_fields=["role", "is_active"])
    if not (teacher.is_active and teacher.role == Role.ADMIN):
        withdraw_links_made_by(teacher)
    messages.success(request, _("The account of {name} is changed.").format(name=teacher.name))
    return redirect("administration")


@shows_a_form
def delete_teacher(request: HttpRequest, teacher_id: UUID) -> HttpResponse:
    teacher = _colleague(request, teacher_id)
    if request.method == "POST":
        erase_person(teacher)
        messages.success(request, _("{name} is deleted.").format(name=teacher.name))
        return redirect("administration")
    context = {
        "teacher": teacher,
        "contents": what_erasing_removes(teacher),
        "obstacles": obstacles_to_erasing(teacher),
    }
    return render(request, "accounts/delete_teacher.html", context)


def _colleague(request: HttpRequest, teacher_id: UUID) -> User:
    # Never oneself, so that an administrator always remains.
    if require_admin(request).id == teacher_id:
        raise Forbidden(_("Another administrator must do that for you."))
    return get_object_or_404(User, id=teacher_id, role__in=STAFF)


def _show(request: HttpRequest, path: str, label: str) -> HttpResponse:
    response = redirect("administration")
    response.set_signed_cookie(
        NEW_LINK_COOKIE,
        json.dumps({"address": public_address(request) + path, "label": label}),
        salt=str(request.user.pk),
        max_age=NEW_LINK_AGE_S,
        path=response.url,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
    return response
