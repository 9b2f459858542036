"""The Feedback tab: what waits, the queue, the rubric and the release."""

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.access import require_teacher
from classrooms.access import editing_class, taught_class
from classrooms.assignments.access import taught_assignment
from classrooms.gradebook.audit import recording_grading
from classrooms.marking.forms import RubricForm
from classrooms.marking.holding import is_withheld, marking_of, rubric_of
from classrooms.marking.queue import waiting_to_be_marked
from classrooms.marking.releasing import release, unreleased
from classrooms.marking.reviewing import MAX_LENGTH
from classrooms.marking.rubrics import translated
from classrooms.marking.schemas import QueueSetup
from classrooms.marking.sheets import phrases_of, queue_of
from classrooms.models import Review
from common.methods import posted


@require_safe
def overview(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    waiting = waiting_to_be_marked([classroom])
    reviews = Review.objects.filter(assignment__classroom=classroom, enrolment__left_at=None)
    ready = dict(unreleased(reviews).values_list("assignment").annotate(Count("id")))
    now = timezone.now()
    rows = [
        {
            "assignment": row,
            "marking": marking_of(row),
            "waiting": waiting.get(row, 0),
            "ready": ready.get(row.id, 0),
        }
        for row in sorted(
            classroom.assignments.select_related("marking").defer("marking__rubric"),
            key=lambda row: (
                not (row in waiting or row.id in ready),
                not row.is_open_at(now),
                -row.id,
            ),
        )
    ]
    context = {"classroom": classroom, "rows": rows}
    return render(request, "classrooms/marking/overview.html", context)


@require_safe
def queue(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    assignment = taught_assignment(request, class_id, assignment_id)
    rubric = rubric_of(assignment)
    setup: QueueSetup = {
        "path": f"classes/{class_id}/feedback/{assignment_id}",
        "students": queue_of(assignment),
        "rubric": translated(rubric) if rubric else None,
        "phrases": phrases_of(require_teacher(request)),
        "maxLength": MAX_LENGTH,
    }
    get_token(request)
    context = {"classroom": assignment.classroom, "assignment": assignment, "setup": setup}
    return render(request, "classrooms/marking/queue.html", context)


@require_http_methods(["GET", "POST"])
def edit_rubric(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    with editing_class(request, class_id) as classroom:
        assignment = taught_assignment(request, class_id, assignment_id)
        form = RubricForm(posted(request), assignment)
        if form.guard.allows_saving():
            with recording_grading(assignment, by=require_teacher(request)):
                form.store()
            messages.success(request, _("Saved."))
            return redirect("class-feedback", class_id)
    context = {"classroom": classroom, "assignment": assignment, "form": form}
    return render(request, "classrooms/marking/rubric.html", context)


@require_POST
def release_marks(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    with editing_class(request, class_id):
        assignment = taught_assignment(request, class_id, assignment_id)
        was_held = is_withheld(assignment)
        count = release(assignment, by=require_teacher(request))
    if was_held:
        messages.success(request, _("Students can now see their marks."))
    if count:
        words = ngettext(
            "{count} student can now see your feedback.",
            "{count} students can now see your feedback.",
            count,
        )
        messages.success(request, words.format(count=count))
    elif not was_held:
        messages.info(request, _("Nothing new was released. Mark a student as done first."))
    return redirect("class-feedback", class_id)
