"""A student's home page, and the workbench inside an assignment."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.access import require_user
from accounts.models import User
from challenges.contexts import open_in_context, require_no_barrier
from challenges.variants.stock import obtain, why_not_varied
from challenges.views import render_variant_wait, workbench_setup
from classrooms.assignments.home import my_work
from classrooms.assignments.variants import wanted_by
from classrooms.assignments.work import has_part_in
from classrooms.exams.confinement import remember_sitter
from classrooms.exams.sittings import note_start, submissions_left
from classrooms.gradebook.grades import Grade, Gradebook, with_items
from classrooms.models import Assignment, Enrolment
from classrooms.pairs.reading import why_no_pairs
from classrooms.practice.offers import my_practice
from classrooms.reports.languages import remember_language
from classrooms.templatetags.grades import class_time
from common.errors import Forbidden, NotFound, NotSignedIn


def _account(request: HttpRequest) -> User:
    user = require_user(request)
    if not user.has_account:
        raise NotSignedIn
    return user


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    user = _account(request)
    if user.can_teach:
        return redirect("class-list")
    get_token(request)
    remember_language(user)
    context = my_work(user)
    if context["is_in_test"]:
        return remember_sitter(render(request, "classrooms/assignments/home.html", context), user)
    context |= my_practice(user, context["to_do"])
    return render(request, "classrooms/assignments/home.html", context)


@require_safe
@never_cache
def work(request: HttpRequest, assignment_id: int, slug: str) -> HttpResponse:
    user = _account(request)
    context = _trail(user, assignment_id, slug)
    if context["assignment"].classroom.archived_at and not context["is_preview"]:
        raise Forbidden(
            _("This class has ended, so it takes no more work. You can still practise.")
        )
    own = context["grade"].arrangement
    if own.exam and context["grade"].is_withheld and not own.is_sitting:
        return render(request, "classrooms/exams/over.html", context)
    assignment, base = context["assignment"], context["mark"].item.version
    enrolment, version = context["grade"].enrolment, base
    # Whoever tries it without being in the class gets the original.
    if assignment.has_own_variants and enrolment.id:
        version = obtain(wanted_by(enrolment, assignment, base))
    if version is None:
        return render_variant_wait(request, base)
    place = open_in_context(user, version.challenge.slug, version.number, assignment.context_key)
    get_token(request)
    context["may_pair"] = not (
        context["is_preview"]
        or context["grade"].enrolment.left_at
        or why_no_pairs(context["assignment"])
    )
    context["setup"] = workbench_setup(place)
    response = render(request, "classrooms/assignments/work.html", context)
    if own.is_sitting and not context["is_preview"]:
        note_start(own.exam, enrolment)
        remember_sitter(response, user)
    return response


@require_safe
@never_cache
def trail(request: HttpRequest, assignment_id: int, slug: str) -> HttpResponse:
    """The strip above the workbench, which asks for it again after each score."""
    context = _trail(_account(request), assignment_id, slug)
    return render(request, "classrooms/assignments/trail.html", context)


def _trail(user: User, assignment_id: int, slug: str) -> dict[str, Any]:
    assignments = Assignment.objects.filter(id=assignment_id).select_related("classroom")
    assignment = with_items(assignments).first()
    missing = NotFound(_("There is no such assignment."))
    if assignment is None or assignment.classroom.deleted_at:
        raise missing
    classroom = assignment.classroom
    enrolment = Enrolment.with_former.filter(classroom=classroom, student=user).first()
    if enrolment is None:
        if not classroom.teachers.filter(id=user.id).exists():
            raise missing
        # A teacher who tries the assignment sees their own marks. No row has this id.
        enrolment = Enrolment(id=0, classroom=classroom, student=user)
    grade = Gradebook([assignment], [enrolment]).grade(assignment, enrolment)
    if enrolment.id:
        _require_open(grade)
        require_no_barrier(user, assignment.context_key)
        grade = grade.for_student()
    slugs = [mark.item.version.challenge.slug for mark in grade.marks]
    if slug not in slugs:
        raise NotFound(_("That challenge is not part of this assignment."))
    index = slugs.index(slug)
    return {
        "assignment": assignment,
        "grade": grade,
        "mark": grade.marks[index],
        "following": next(iter(grade.marks[index + 1 :]), None),
        "has_variant": assignment.has_own_variants
        and not why_not_varied(grade.marks[index].item.version),
        "is_preview": user.can_teach,
        "submissions_left": submissions_left(grade.arrangement, grade.marks[index].tries),
    }


def _require_open(grade: Grade) -> None:
    assignment, enrolment = grade.assignment, grade.enrolment
    is_theirs = grade.is_given or has_part_in(assignment, enrolment)
    if not is_theirs or (enrolment.left_at and not grade.has_opened):
        raise NotFound(_("There is no such assignment."))
    if grade.arrangement.is_waiting:
        raise Forbidden(_("This test has not started yet."))
    if assignment.opens_at and not grade.has_opened:
        opening = class_time(assignment.opens_at, assignment.classroom)
        raise Forbidden(_("This assignment opens on %(time)s.") % {"time": opening})
