"""A class's LMS tab. Its buttons only write rows, so none of them waits for the LMS."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from classrooms.access import editing_class, require_in_use, taught_class
from classrooms.assignments.access import taught_assignment
from classrooms.classes.ordering import in_order
from classrooms.models import Classroom
from common.errors import or_not_found
from lti.exchange.troubles import Cause
from lti.grades import choices
from lti.grades.arrivals import Reason, arrivals_in, stoppage_of
from lti.grades.columns import MANAGE
from lti.grades.outbox import unmatched
from lti.models import Course, Roster
from lti.rosters import refreshing


def course_of(classroom: Classroom) -> Course | None:
    courses = Course.objects.select_related("platform", "classroom")
    return courses.filter(classroom=classroom).first()


def _linked(classroom: Classroom) -> Course:
    return or_not_found(course_of(classroom), _("This class is not connected to an LMS."))


@require_safe
def overview(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    if (course := course_of(classroom)) is None:
        return render(request, "lti/class_page/unlinked.html", {"classroom": classroom})
    stoppage, now = stoppage_of(course), timezone.now()
    rows = arrivals_in(course, stoppage)
    roster = Roster.objects.filter(course=course).first() or Roster(due_at=now)
    is_followed = refreshing.is_followed(course)
    is_due = is_followed and roster.due_at <= now
    is_stuck = any(cause != Cause.UNMATCHED for row in rows for cause, _detail in row.stuck)
    list_trouble = Reason(Cause(roster.cause), roster.detail) if roster.cause else None
    strays = in_order(unmatched(course), classroom.sorts_by_family_name)
    context = {
        "classroom": classroom,
        "course": course,
        "stoppage": stoppage if is_stuck or not course.platform.is_active else None,
        "rows": rows,
        "is_stuck": is_stuck,
        "may_make_columns": bool(course.line_items_url) and MANAGE in course.grade_scopes,
        "roster": roster,
        "list_trouble": stoppage if is_due and stoppage else list_trouble,
        "is_followed": is_followed,
        "is_reading": is_due and not stoppage,
        "is_busy": is_due or is_stuck or any(row.on_the_way for row in rows),
        "listed": course.listings.filter(person__is_teacher=False).count() + roster.held_back,
        "unmatched": strays,
        "may_match": classroom.enrolments.count() > len(strays),
    }
    return render(request, "lti/class_page/overview.html", context)


@require_POST
def retry(request: HttpRequest, class_id: int) -> HttpResponse:
    course = _linked(taught_class(request, class_id))
    waiting = course.columns.filter(deliveries__due_at__isnull=False).values("id")
    choices.try_now(course, course.columns.filter(id__in=waiting))
    messages.success(request, _("Rigroom will try again in a moment."))
    return redirect("class-lms", class_id)


@require_POST
def send(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    with editing_class(request, class_id) as classroom:
        choices.send_again(_linked(classroom), taught_assignment(request, class_id, assignment_id))
    return redirect("class-lms", class_id)


@require_POST
def stop(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    assignment = taught_assignment(request, class_id, assignment_id)
    choices.stop_sending(_linked(assignment.classroom), assignment)
    return redirect("class-lms", class_id)


@require_POST
def read_list(request: HttpRequest, class_id: int) -> HttpResponse:
    with editing_class(request, class_id) as classroom:
        require_in_use(classroom)
        refreshing.read_soon(_linked(classroom), add_strangers="add" in request.POST)
    return redirect("class-lms", class_id)
