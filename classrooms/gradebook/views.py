"""The gradebook's three depths: the class, one assignment, and one student's work on it."""

from typing import Any

from django.contrib import messages
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

import simulator
from accounts.access import require_user
from accounts.models import User
from challenges.catalogue.documents import public_document
from challenges.catalogue.entries import versions
from challenges.contexts import find_context
from challenges.hidden_worlds import open_to_teacher
from challenges.models import Attempt
from classrooms.access import editing_class, recorded_enrolment, taught_class
from classrooms.assignments.access import taught_assignment
from classrooms.classes.records import former_students
from classrooms.classes.students import enrolments_by_name
from classrooms.gradebook.audit import record_decision
from classrooms.gradebook.forms import DecisionForm
from classrooms.gradebook.grades import Grade, Gradebook, with_items
from classrooms.gradebook.insights import commonest_refusals, summarise
from classrooms.gradebook.reading import assignment_gradebook
from classrooms.likeness.finding import notes_in
from classrooms.models import Classroom
from classrooms.paging import page_of_assignments, page_of_students
from classrooms.pairs.reading import made_with
from common.methods import posted


@require_safe
def gradebook(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    current = enrolments_by_name(classroom)
    students = page_of_students(request, [*current, *former_students(classroom)])
    columns = page_of_assignments(
        request, with_items(classroom.assignments.all()), len(students), _place_of_latest(classroom)
    )
    book = Gradebook(columns, students)
    everyone = [(enrolment, book.row(enrolment)) for enrolment in book.enrolments]
    rows = [(enrolment, grades) for enrolment, grades in everyone if not enrolment.left_at]
    context = {
        "classroom": classroom,
        "students": students,
        "columns": columns,
        "is_whole_class": len(rows) == len(current),
        "summaries": [
            summarise(assignment, [grades[column] for _enrolment, grades in rows])
            for column, assignment in enumerate(book.assignments)
        ],
        "rows": rows,
        "former_rows": everyone[len(rows) :],
    }
    return render(request, "classrooms/gradebook/grid.html", context)


def _place_of_latest(classroom: Classroom) -> int:
    """Of the assignment that opened last: a scheme sets the whole year's ahead of time."""
    now = timezone.now()
    times = classroom.assignments.values_list(Coalesce("opens_at", "created_at"), flat=True)
    return max(((at, place) for place, at in enumerate(times) if at <= now), default=(now, 0))[1]


@require_safe
def results(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    assignment = taught_assignment(request, class_id, assignment_id)
    book = assignment_gradebook(assignment)
    grades = book.column(assignment)
    notes = notes_in(book, assignment)
    students = page_of_students(request, book.enrolments)
    shown = grades[students.start_index() - 1 : students.end_index()]
    partners = made_with(mark.best.id for grade in shown for mark in grade.marks if mark.best)
    context = {
        "classroom": assignment.classroom,
        "assignment": assignment,
        "students": students,
        "summary": summarise(assignment, grades),
        "refusals": commonest_refusals(book, assignment),
        "rows": [
            (
                grade,
                [
                    (m, m.best and notes.get(m.best.id), m.best and partners.get(m.best.id))
                    for m in grade.marks
                ],
            )
            for grade in shown
        ],
    }
    return render(request, "classrooms/gradebook/results.html", context)


@require_http_methods(["GET", "POST"])
def student_work(
    request: HttpRequest, class_id: int, assignment_id: int, enrolment_id: int
) -> HttpResponse:
    with editing_class(request, class_id):
        assignment = taught_assignment(request, class_id, assignment_id)
        enrolment = recorded_enrolment(request, class_id, enrolment_id)
        grade = Gradebook([assignment], [enrolment]).grade(assignment, enrolment)
        form = DecisionForm(posted(request), grade)
        if form.guard.allows_saving():
            form.store()
            decided = Gradebook([assignment], [enrolment]).grade(assignment, enrolment)
            record_decision(grade, decided, by=require_user(request))
            messages.success(request, _("Saved."))
            return redirect(request.get_full_path())
    enrolments = enrolments_by_name(assignment.classroom)
    if enrolment not in enrolments:
        enrolments.append(enrolment)
    book, index = Gradebook([assignment], enrolments), enrolments.index(enrolment)
    notes = notes_in(book, assignment)
    partners = made_with(one.id for mark in grade.marks for one in mark.tries)
    context = {
        "classroom": assignment.classroom,
        "assignment": assignment,
        "grade": grade,
        "form": form,
        "previous": book.enrolments[index - 1] if index else None,
        "following": next(iter(book.enrolments[index + 1 :]), None),
        "marks": [
            (
                mark,
                [
                    {
                        "attempt": one,
                        "worth": one.worth(assignment.measure),
                        "is_late": mark.came_late(one),
                        "notes": notes.get(one.id),
                        "partners": partners.get(one.id),
                    }
                    for one in reversed(mark.tries)
                ],
            )
            for mark in grade.marks
        ],
        **_replay(require_user(request), grade, request.GET.get("attempt")),
    }
    return render(request, "classrooms/gradebook/student.html", context)


def _replay(teacher: User, grade: Grade, wanted: str | None) -> dict[str, Any]:
    """The attempt that was asked for, or else the first challenge's that counts."""
    tries = {str(one.id): mark for mark in grade.marks for one in mark.tries}
    if not tries:
        return {}
    if wanted not in tries:
        first = next(iter(tries.values()))
        wanted = str((first.best or first.tries[-1]).id)
    attempt = Attempt.objects.get(id=wanted)
    version = versions().get(id=attempt.version_id)
    opened = open_to_teacher(teacher, version, find_context(attempt.context))
    result = attempt.result and simulator.for_student(attempt.result, opened)
    return {
        "shown": attempt,
        "result": result,
        "replay": {
            "challenge": public_document(version, opened),
            "program": attempt.program,
            "context": attempt.context,
            "verdicts": result.get("worlds", []) if result else [],
        },
    }
