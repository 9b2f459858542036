"""The Test mode tab, and the page from which a teacher runs one test."""

from datetime import timedelta
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext, ngettext
from django.views.decorators.http import require_POST

from accounts.access import require_teacher
from challenges.catalogue.entries import may_practise
from classrooms.access import editing_class, require_in_use
from classrooms.assignments.access import taught_assignment
from classrooms.exams import running
from classrooms.exams.forms import ExamForm, TimeForm
from classrooms.exams.saved_answers import enter_saved_answers
from classrooms.gradebook.reading import assignment_gradebook
from classrooms.groups.arrangements import Arrangements
from classrooms.marking.holding import is_withheld
from classrooms.marking.releasing import release
from classrooms.models import Classroom, Enrolment, Exam
from common.errors import Rejection, or_not_found
from common.methods import posted, shows_a_form


@shows_a_form
def exam_list(request: HttpRequest, class_id: int) -> HttpResponse:
    with editing_class(request, class_id) as classroom:
        if request.method == "POST":
            require_in_use(classroom)
            assignment = taught_assignment(request, class_id, _number(request, "assignment"))
            if not hasattr(assignment, "exam"):
                running.turn_into_exam(assignment)
            return redirect("exam", class_id, assignment.id)
    return render(request, "classrooms/exams/list.html", _listing(classroom))


def _listing(classroom: Classroom) -> dict[str, Any]:
    assignments = list(classroom.assignments.select_related("exam", "marking").order_by("-id"))
    tests = [row for row in assignments if hasattr(row, "exam")]
    places = list(classroom.enrolments.all())
    arrangements = Arrangements(tests, places)
    now = timezone.now()
    return {
        "classroom": classroom,
        "tests": [
            (row, is_withheld(row), any(arrangements.of(row, one).is_sitting for one in places))
            for row in tests
        ],
        "unopened": [row for row in assignments if row not in tests and not row.is_open_at(now)],
    }


@shows_a_form
def exam_page(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    with editing_class(request, class_id):
        if not hasattr(taught_assignment(request, class_id, assignment_id), "exam"):
            return redirect("assignment-edit", class_id, assignment_id)
        form = ExamForm(posted(request), _exam(request, class_id, assignment_id))
        if form.guard.allows_saving():
            running.store(form.save(commit=False))
            messages.success(request, gettext("Saved."))
            return redirect("exam", class_id, assignment_id)
    # Read again, since a form that was refused has still changed its instance.
    return _page(request, _exam(request, class_id, assignment_id), form)


def _page(request: HttpRequest, exam: Exam, form: ExamForm) -> HttpResponse:
    assignment = exam.assignment
    grades = [row for row in assignment_gradebook(assignment).column(assignment) if row.is_given]
    versions = [item.version for item in assignment.items.all()]
    ends = [row.due_at for row in grades if row.due_at and row.arrangement.is_sitting]
    context = {
        "classroom": assignment.classroom,
        "assignment": assignment,
        "exam": exam,
        "form": form,
        "time_form": TimeForm(label_suffix=""),
        "grades": grades,
        "is_running": bool(ends),
        "is_held": is_withheld(assignment),
        "started": sum(row.arrangement.has_begun or row.attempt_count > 0 for row in grades),
        "submitted": sum(row.attempt_count > 0 for row in grades),
        "public": [row.shown_title for row in versions if may_practise(None, row.challenge)],
    }
    return render(request, "classrooms/exams/exam.html", context)


@require_POST
def control(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    with editing_class(request, class_id) as classroom:
        exam = _exam(request, class_id, assignment_id)
        match request.POST.get("action"):
            case "start":
                require_in_use(classroom)
                running.start(exam)
            case "stop":
                running.stop(exam)
            case "release":
                enter_saved_answers(exam.sittings.all(), grace=timedelta())
                release(exam.assignment, by=require_teacher(request))
            case "unmake":
                running.unmake_exam(exam)
                return redirect("class-assignments", class_id)
            case _:
                raise Rejection("bad-request", gettext("The request could not be read."))
    return redirect("exam", class_id, assignment_id)


@require_POST
def give_time(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    with editing_class(request, class_id) as classroom:
        exam, form = _exam(request, class_id, assignment_id), TimeForm(request.POST)
        if "take_back" in request.POST:
            running.take_back_time(exam, _student(request, classroom, "take_back"))
        elif not form.is_valid():
            messages.error(request, f"{form['more'].label}: {form.errors['more'][0]}")
        else:
            _add_time(request, exam, _chosen(request, classroom, exam), form.cleaned_data["more"])
    return redirect("exam", class_id, assignment_id)


def _chosen(request: HttpRequest, classroom: Classroom, exam: Exam) -> list[Enrolment]:
    if "student" in request.POST:
        return [_student(request, classroom, "student")]
    return running.still_sitting(exam) if "still_working" in request.POST else running.set_for(exam)


def _add_time(request: HttpRequest, exam: Exam, chosen: list[Enrolment], minutes: int) -> None:
    if not chosen:
        messages.warning(request, gettext("Nobody is still working, so no time was added."))
        return
    running.add_time(exam, chosen, minutes)
    words = ngettext(
        "Time was added for {count} student.", "Time was added for {count} students.", len(chosen)
    )
    messages.success(request, words.format(count=len(chosen)))


def _exam(request: HttpRequest, class_id: int, assignment_id: int) -> Exam:
    exam: Exam | None = getattr(taught_assignment(request, class_id, assignment_id), "exam", None)
    return or_not_found(exam, gettext("This assignment is not a test."))


def _student(request: HttpRequest, classroom: Classroom, name: str) -> Enrolment:
    enrolment = classroom.enrolments.filter(id=_number(request, name)).first()
    return or_not_found(enrolment, gettext("There is no such student in this class."))


def _number(request: HttpRequest, name: str) -> int:
    text = request.POST.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 10 else 0
