"""How a student gets in: the class code, their name, their secret."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts import code_guesses
from accounts.access import current_user, require_user
from accounts.cards import check_secret
from accounts.models import Role
from accounts.names import short_name, sort_key
from accounts.sign_in_methods import Method, allows, require_allowed
from accounts.sign_ins import next_address, onward, onward_address, sign_in
from accounts.throttles import Locked
from classrooms.classes import students
from classrooms.classes.card_views import printed_cards
from classrooms.classes.forms import CodeForm, NamesakeForm, SecretForm, StudentForm
from classrooms.classes.ordering import in_order
from classrooms.classes.students import MAX_STUDENTS_BY_CODE
from classrooms.models import Classroom
from common.codes import tidy_code
from common.errors import Forbidden, NotFound, Rejection
from common.methods import shows_a_form


@shows_a_form
def enter_code(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request)
    if form.is_valid():
        code = tidy_code(form.cleaned_data["code"])
        code_guesses.require_turn(request, code)
        try:
            classroom = class_with(code)
        except Rejection as rejection:
            code_guesses.count_miss(request)
            form.refuse(rejection, "code")
        else:
            back = next_address(request)
            query = f"?{urlencode({'next': back})}" if back else ""
            return redirect(reverse("pick-name", args=[classroom.code]) + query)
    return render(request, "classrooms/classes/enter_code.html", {"form": form})


@require_safe
def pick_name(request: HttpRequest, code: str) -> HttpResponse:
    classroom, user = class_with(code), current_user(request)
    # This page shows given names only.
    enrolments = in_order(students.enrolments_by_name(classroom), by_family_name=False)
    names, takes_cards = students.short_names_in(enrolments), allows(classroom.school, Method.CARD)
    context = {
        "classroom": classroom,
        "takes_cards": takes_cards,
        "names": [(row.id, names[row.id]) for row in enrolments if takes_cards],
        "is_enrolled": any(row.student == user for row in enrolments),
    }
    return render(request, "classrooms/classes/pick_name.html", context)


@shows_a_form
def give_secret(request: HttpRequest, code: str, enrolment_id: int) -> HttpResponse:
    classroom = class_with(code)
    require_allowed(classroom.school, Method.CARD)
    enrolments = students.enrolments_by_name(classroom)
    picked = next((row.student for row in enrolments if row.id == enrolment_id), None)
    if picked is None:
        raise NotFound(_("There is no such student in this class."))
    form, is_locked = SecretForm(request), False
    if form.is_valid():
        shown = sort_key(short_name(picked))
        alike = [row.student for row in enrolments if sort_key(short_name(row.student)) == shown]
        try:
            student = check_secret(picked, form.cleaned_data["secret"], alike)
        except Rejection as rejection:
            form.refuse(rejection, "secret")
            is_locked = isinstance(rejection, Locked)
        else:
            sign_in(request, student)
            return onward(request, student)
    name = students.short_names_in(enrolments)[enrolment_id]
    context = {"classroom": classroom, "form": form, "name": name, "is_locked": is_locked}
    status = 429 if is_locked else 200
    return render(request, "classrooms/classes/give_secret.html", context, status=status)


@shows_a_form
def join_as_new(request: HttpRequest, code: str) -> HttpResponse:
    classroom = _open_class_with(code)
    require_allowed(classroom.school, Method.CARD)
    form = StudentForm(request)
    context = {"classroom": classroom, "form": form}
    if not form.is_valid():
        return render(request, "classrooms/classes/join.html", context)
    name = sort_key(form.student().name)
    with transaction.atomic():
        # Locked, so that of two tabs that send one name at once, the second finds it taken.
        Classroom.objects.select_for_update().get(id=classroom.id)
        taken = map(sort_key, classroom.enrolments.values_list("student__name", flat=True))
        if name in taken and not NamesakeForm(request).read()["namesake"]:
            return render(request, "classrooms/classes/join.html", context | {"has_namesake": True})
        [enrolment] = students.add_students(classroom, [form.student()])
    sign_in(request, enrolment.student)
    # Shown by this answer alone, so that the next person at this computer cannot look it up.
    welcome = {
        "classroom": classroom,
        "cards": printed_cards(request, classroom, only=enrolment.id),
        "onward": onward_address(request, enrolment.student),
    }
    return render(request, "classrooms/classes/joined.html", welcome)


@require_POST
def join_signed_in(request: HttpRequest, code: str) -> HttpResponse:
    student = require_user(request)
    if student.role != Role.STUDENT:
        raise Forbidden(_("Only a student can join a class."))
    classroom = _open_class_with(code)
    students.enrol(student, classroom)
    messages.success(request, _("You are now in {name}.").format(name=classroom.name))
    return onward(request, student)


def class_with(code: str) -> Classroom:
    classroom = Classroom.objects.select_related("school").filter(code=tidy_code(code)).first()
    if classroom is None:
        raise NotFound(_("No class has that code. Check it, or ask your teacher for the new one."))
    if classroom.archived_at:
        raise NotFound(_("That class has finished. Ask your teacher for the new code."))
    return classroom


def _open_class_with(code: str) -> Classroom:
    classroom = class_with(code)
    if not classroom.is_open or classroom.enrolments.count() >= MAX_STUDENTS_BY_CODE:
        raise Forbidden(_("This class is not taking new students. Ask your teacher to add you."))
    return classroom
