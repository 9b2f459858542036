"""The server's administrator makes schools, and sees only how large each is."""

from django.contrib import messages
from django.db import transaction
from django.db.models import ProtectedError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.access import require_admin
from accounts.forms import SchoolChangeForm, SchoolForm
from accounts.models import School, User
from accounts.school_roles import invite_administrator, make_school, name_school
from accounts.schools import sizes_of_schools
from accounts.views.new_links import render_with_link, show_link
from common.errors import Rejection
from common.methods import shows_a_form


@shows_a_form
def page(request: HttpRequest) -> HttpResponse:
    administrator, form = require_admin(request), SchoolForm(request)
    if form.is_valid():
        try:
            with transaction.atomic():
                return _invite(request, make_school(form.cleaned_data["name"]), administrator)
        except Rejection as rejection:
            form.refuse(rejection, "name")
    context = {"form": form, "sizes": sizes_of_schools()}
    return render_with_link(request, "accounts/schools.html", context)


@require_POST
def change(request: HttpRequest, school_id: int) -> HttpResponse:
    administrator = require_admin(request)
    school, asked = get_object_or_404(School, id=school_id), SchoolChangeForm(request).read()
    if asked["action"] == "invite":
        return _invite(request, school, administrator)
    if asked["action"] == "remove":
        _remove(school)
        messages.success(request, _("{name} is deleted.").format(name=school.name))
    else:
        name_school(school, asked["name"])
        messages.success(request, _("Saved."))
    return redirect("schools")


def _invite(request: HttpRequest, school: School, administrator: User) -> HttpResponse:
    label = _("Send this link to the administrator of {school}. It works once, within 14 days.")
    path = invite_administrator(school, by=administrator)
    return show_link(request, "schools", path, label.format(school=school.shown_name))


def _remove(school: School) -> None:
    in_use = Rejection("in-use", _("Only a school with nobody in it can be deleted."), status=409)
    if school.is_default:
        raise in_use
    try:
        school.delete()
    except ProtectedError:
        raise in_use from None
