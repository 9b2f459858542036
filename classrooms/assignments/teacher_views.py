"""Setting, changing and deleting a class's assignments."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from accounts.access import require_teacher
from accounts.audit import Action
from classrooms.access import editing_class, require_in_use, taught_class
from classrooms.assignments.access import taught_assignment
from classrooms.assignments.forms import AssignmentForm
from classrooms.assignments.picker import picker_of
from classrooms.assignments.work import attempts_in, workspaces_in
from classrooms.audit import record_in
from classrooms.gradebook.audit import recording_grading
from classrooms.gradebook.grades import Gradebook, with_items
from classrooms.gradebook.insights import summarise
from classrooms.jobs.deleting import start_deleting_assignment
from classrooms.jobs.running import jobs_of
from classrooms.models import Assignment
from classrooms.paging import page_of_assignments
from common.methods import posted


@require_safe
def assignment_list(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    enrolments = list(classroom.enrolments.all())
    newest_first = with_items(classroom.assignments.order_by("-id"))
    page = page_of_assignments(request, newest_first, len(enrolments))
    book = Gradebook(page, enrolments)
    context = {
        "classroom": classroom,
        "page": page,
        "summaries": [summarise(row, book.column(row)) for row in book.assignments],
        "jobs": jobs_of(require_teacher(request)),
        "now": timezone.now(),
    }
    return render(request, "classrooms/assignments/list.html", context)


@require_http_methods(["GET", "POST"])
def new_assignment(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    require_in_use(classroom)
    return _edit(request, Assignment(classroom=classroom))


@require_http_methods(["GET", "POST"])
def edit_assignment(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    with editing_class(request, class_id):
        return _edit(request, taught_assignment(request, class_id, assignment_id))


def _edit(request: HttpRequest, assignment: Assignment) -> HttpResponse:
    form = AssignmentForm(
        posted(request), assignment, require_teacher(request), "test" in request.GET
    )
    if form.guard.allows_saving():
        with recording_grading(assignment, by=require_teacher(request)):
            form.store()
        messages.success(request, _("Saved “%(title)s”.") % {"title": assignment.title})
        if hasattr(assignment, "exam"):
            return redirect("exam", assignment.classroom_id, assignment.id)
        return redirect("class-assignments", assignment.classroom_id)
    context = {
        "classroom": assignment.classroom,
        "assignment": assignment,
        "form": form,
        "picker": picker_of(form),
    }
    return render(request, "classrooms/assignments/form.html", context)


@require_http_methods(["GET", "POST"])
def remove_assignment(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    assignment = taught_assignment(request, class_id, assignment_id)
    if request.method == "POST":
        job = start_deleting_assignment(assignment, require_teacher(request))
        record_in(assignment, Action.ASSIGNMENT_ERASURE, by=require_teacher(request))
        if job is None:
            messages.success(request, _("Deleted “%(title)s”.") % {"title": assignment.title})
        return redirect("class-assignments", class_id)
    counts = [
        (_("Submitted programs and their scores"), attempts_in([assignment]).count()),
        (_("Saved blocks, with their copies and history"), workspaces_in([assignment]).count()),
        (_("Extensions"), assignment.extensions.count()),
        (_("Grades set or excused by a teacher"), assignment.overrides.count()),
    ]
    context = {
        "classroom": assignment.classroom,
        "assignment": assignment,
        "losses": [(label, count) for label, count in counts if count],
    }
    return render(request, "classrooms/assignments/delete.html", context)
