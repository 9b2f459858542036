"""How a school's people sign in."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.access import require_school_admin
from accounts.audit import Word, record_sign_in_switch
from accounts.forms import MethodsForm
from accounts.models import Role, School, User
from accounts.school_sections import sections_for
from accounts.schools import administrators_of, people_of, staff_of
from accounts.sign_in_methods import has_single_sign_on, without_single_sign_on
from common.edit_guard import EditGuard, field_parts
from common.methods import shows_a_form

_PLACES = {
    "allows_cards": Word.CARDS,
    "allows_passwords": Word.PASSWORDS,
    "allows_single_sign_on": Word.SINGLE_SIGN_ON,
}


@shows_a_form
def page(request: HttpRequest) -> HttpResponse:
    administrator, school = require_school_admin(request)
    is_set_up = has_single_sign_on(school)
    if request.method != "POST":
        form, guard = _form(request, school, is_set_up)
    else:
        with transaction.atomic():
            school = School.objects.select_for_update(no_key=True).get(id=school.id)
            form, guard = _form(request, school, is_set_up)
            if guard.allows_saving():
                _store(school, form.cleaned_data, administrator)
                messages.success(request, _("The settings are saved."))
                return redirect("school-sign-in")
    teachers = staff_of(school).exclude(id__in=administrators_of(school))
    students = people_of(school).filter(role=Role.STUDENT)
    context = {
        "form": form,
        "guard": guard,
        "is_set_up": is_set_up,
        "unlinked_students": without_single_sign_on(students).count(),
        "unlinked_teachers": without_single_sign_on(teachers.filter(is_active=True)).count(),
        "sections": sections_for(request, school),
    }
    return render(request, "accounts/school_sign_in.html", context)


def _form(request: HttpRequest, school: School, is_set_up: bool) -> tuple[MethodsForm, EditGuard]:
    form = MethodsForm(request, school, is_set_up=is_set_up)
    return form, EditGuard(form, field_parts(form, *_PLACES))


def _store(school: School, chosen: dict[str, bool], administrator: User) -> None:
    for name, place in _PLACES.items():
        if getattr(school, name) != chosen[name]:
            setattr(school, name, chosen[name])
            record_sign_in_switch(place, is_on=chosen[name], by=administrator)
    school.save(update_fields=list(_PLACES))
