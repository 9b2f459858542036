"""Which classes a student is in. None of this changes a grade or deletes any work."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.access import require_teacher
from accounts.models import User
from classrooms.access import editing_class, recorded_enrolment, require_in_use
from classrooms.classes import students
from classrooms.classes.forms import MoveForm
from classrooms.gradebook.carrying import worth_carrying
from classrooms.models import Classroom, Enrolment
from common.errors import Forbidden, or_not_found


@require_safe
def student_classes(request: HttpRequest, class_id: int, enrolment_id: int) -> HttpResponse:
    enrolment, teacher = (
        recorded_enrolment(request, class_id, enrolment_id),
        require_teacher(request),
    )
    theirs = set(enrolment.student.enrolments.values_list("classroom", flat=True))
    others = _other_classes(teacher, enrolment)
    context = {
        "classroom": enrolment.classroom,
        "enrolment": enrolment,
        "also_in": [other for other in others if other.id in theirs],
        "destinations": [other for other in others if other.id not in theirs],
        "is_only_class": theirs == {class_id},
        "may_place": _may_place(teacher, enrolment.student),
    }
    return render(request, "classrooms/classes/membership.html", context)


@require_POST
def move(request: HttpRequest, class_id: int, enrolment_id: int) -> HttpResponse:
    """With `stay`, the student is in both classes. Sending it again changes nothing."""
    teacher = require_teacher(request)
    with editing_class(request, class_id):
        enrolment = recorded_enrolment(request, class_id, enrolment_id)
        student, asked = enrolment.student, MoveForm(request).read()
        choices = {str(found.id): found for found in _other_classes(teacher, enrolment)}
        destination = or_not_found(choices.get(asked["to"]), _("You have no such class."))
        _require_may_place(teacher, student)
        if asked["stay"] or enrolment.left_at:
            students.enrol(student, destination, enrolment.ids)
        else:
            students.move_student(enrolment, destination)
    done = _("{name} is now in {classroom}, with the same secret.")
    messages.success(request, done.format(name=student.name, classroom=destination))
    if asked["stay"]:
        return redirect("student-classes", class_id, enrolment_id)
    if destination.assignments.exists() and worth_carrying(enrolment):
        return redirect("carry-grades", class_id, enrolment_id, destination.id)
    return redirect("class-students", class_id)


@require_POST
def leave(request: HttpRequest, class_id: int, enrolment_id: int) -> HttpResponse:
    enrolment = recorded_enrolment(request, class_id, enrolment_id)
    if enrolment.left_at is None:
        students.leave_class(enrolment)
    done = _("{name} has left this class. The gradebook keeps their grades.")
    messages.success(request, done.format(name=enrolment.student.name))
    return redirect("student-classes", class_id, enrolment_id)


@require_POST
def bring_back(request: HttpRequest, class_id: int, enrolment_id: int) -> HttpResponse:
    enrolment = recorded_enrolment(request, class_id, enrolment_id)
    require_in_use(enrolment.classroom)
    _require_may_place(require_teacher(request), enrolment.student)
    students.enrol(enrolment.student, enrolment.classroom)
    done = _("{name} is back in this class, with their grades.")
    messages.success(request, done.format(name=enrolment.student.name))
    return redirect("student-classes", class_id, enrolment_id)


def _other_classes(teacher: User, enrolment: Enrolment) -> list[Classroom]:
    in_use = teacher.taught_classes.filter(archived_at=None)
    return list(in_use.exclude(id=enrolment.classroom_id).order_by("name", "id"))


def _may_place(teacher: User, student: User) -> bool:
    """A class's teachers can read a student's secret, so a record of them alone is not enough."""
    places = student.enrolments
    return not places.exists() or places.filter(classroom__teachers=teacher).exists()


def _require_may_place(teacher: User, student: User) -> None:
    if not _may_place(teacher, student):
        raise Forbidden(_("Another teacher has this student now. They can join with a class code."))
