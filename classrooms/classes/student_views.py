"""A class's students, as their teacher manages them."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts import cards
from accounts.names import name_parts
from classrooms.access import editing_class, taught_class, taught_enrolment
from classrooms.classes import students
from classrooms.classes.forms import StudentForm
from classrooms.classes.identifiers import IdentifiersForm
from classrooms.models import Classroom, Enrolment
from classrooms.newcomers.matching import newcomers_in
from common.edit_guard import EditGuard, field_parts
from common.methods import shows_a_form


@shows_a_form
def student_list(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    form = StudentForm(request)
    if form.is_valid():
        [added] = students.add_students(classroom, [form.student()])
        return _done(request, classroom, _("{name} is added.").format(name=added.student.name))
    enrolments = students.enrolments_by_name(classroom)
    people = [row.student for row in enrolments]
    names, held = students.short_names_in(enrolments), cards.cards_of(people)
    locked = cards.locked_students(people)
    rows = [
        {
            "id": row.id,
            "student": row.student,
            "short_name": names[row.id],
            "secret": held[row.student_id].secret,
            "is_locked": row.student_id in locked,
        }
        for row in enrolments
    ]
    newcomers = newcomers_in(classroom, enrolments)
    context = {
        "classroom": classroom,
        "form": form,
        "newcomers": newcomers,
        "pressing": sum(bool(each.is_waiting or each.suggestion) for each in newcomers),
        "rows": rows,
        "is_new": not any(person.last_login for person in people),
    }
    return render(request, "classrooms/classes/students.html", context)


@shows_a_form
def student_page(request: HttpRequest, class_id: int, enrolment_id: int) -> HttpResponse:
    with editing_class(request, class_id) as classroom:
        enrolment = taught_enrolment(request, class_id, enrolment_id)
        student = enrolment.student
        given, family = name_parts(student)
        form = StudentForm(request, initial={"given_name": given, "family_name": family})
        guard = EditGuard(form, field_parts(form, "given_name", "family_name"))
        ids_form = IdentifiersForm(request, enrolment)
        if guard.allows_saving() and ids_form.is_valid():
            ids_form.save()
            # Left as they were shown, the two parts may be only a guess.
            if form.has_changed():
                students.rename_student(student, **form.cleaned_data)
            done = _("{name} is saved, and signs in as “{short_name}”.")
            names = {"name": student.name, "short_name": _short_name(enrolment)}
            return _done(request, classroom, done.format(**names))
    context = {
        "classroom": classroom,
        "enrolment": enrolment,
        "form": form,
        "guard": guard,
        "ids_form": ids_form,
        "short_name": _short_name(enrolment),
    }
    return render(request, "classrooms/classes/student.html", context)


@require_POST
def unlock(request: HttpRequest, class_id: int, enrolment_id: int) -> HttpResponse:
    enrolment = taught_enrolment(request, class_id, enrolment_id)
    cards.unlock(enrolment.student)
    done = _("{name} can try again now.").format(name=enrolment.student.name)
    return _done(request, enrolment.classroom, done)


@shows_a_form
def reset(request: HttpRequest, class_id: int, enrolment_id: int) -> HttpResponse:
    enrolment = taught_enrolment(request, class_id, enrolment_id)
    if request.method != "POST":
        context = {"classroom": enrolment.classroom, "enrolment": enrolment}
        return render(request, "classrooms/classes/new_secret.html", context)
    student = enrolment.student
    cards.replace_card(student)
    done = _("Here is the new card for {name}. The old one no longer works.")
    messages.success(request, done.format(name=student.name))
    return redirect("student-card", class_id, enrolment_id)


def _short_name(enrolment: Enrolment) -> str:
    return students.short_names_in(students.enrolments_by_name(enrolment.classroom))[enrolment.id]


def _done(request: HttpRequest, classroom: Classroom, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect("class-students", classroom.id)
