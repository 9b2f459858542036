"""What a student is shown of their teachers' marking: only what has been released."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.access import require_user
from accounts.models import User
from challenges.models import Attempt
from classrooms.gradebook.grades import Grade, with_items
from classrooms.marking.holding import rubric_of
from classrooms.marking.rubrics import translated
from classrooms.marking.sheets import grade_of, remark_view
from classrooms.marking.shown_work import shown_attempt
from classrooms.marking.sums import explain_grade
from classrooms.models import Assignment, Enrolment, Remark, Review
from common.errors import or_not_found
from common.prepared import prepared


@dataclass(frozen=True)
class Feedback:
    grade: Grade
    remarks: list[Remark]

    @property
    def sum(self) -> str:
        return explain_grade(self.grade)

    @property
    def criteria(self) -> list[dict[str, Any]]:
        """Each criterion with every level, so that the next one up is there to aim for."""
        if (stored := rubric_of(self.grade.assignment)) is None:
            return []
        rubric, chosen = translated(stored), self.grade.levels or {}
        return [
            {
                "name": criterion["name"],
                "levels": [
                    {
                        **level,
                        "words": criterion["descriptions"].get(level["key"], ""),
                        "is_chosen": chosen.get(criterion["key"]) == level["key"],
                    }
                    for level in rubric["levels"]
                ],
            }
            for criterion in rubric["criteria"]
        ]


def _released(student: User | UUID) -> QuerySet[Review]:
    own = Review.objects.filter(enrolment__student=student, released_at__isnull=False)
    return own.exclude(assignment__marking__is_held=True)


def _with_remarks(reviews: QuerySet[Review]) -> QuerySet[Review]:
    remarks = Remark.objects.filter(is_released=True).select_related("author")
    return reviews.prefetch_related(Prefetch("remarks", remarks))


@prepared
def _when_read(student_id: UUID, tasks: list[int]) -> QuerySet[Review, tuple[int, datetime | None]]:
    return (
        _released(student_id).filter(assignment__in=tasks).values_list("assignment_id", "read_at")
    )


def feedback_at_home(student: User, grades: Iterable[Grade]) -> dict[str, Any]:
    by_assignment = {grade.assignment.id: grade for grade in grades}
    is_read = dict(_when_read.all(student.id, list(by_assignment)))
    new_feedback = []
    if unread := [key for key, at in is_read.items() if not at]:
        reviews = _released(student).filter(assignment__in=unread).order_by("-released_at")
        new_feedback = [
            Feedback(by_assignment[row.assignment_id], list(row.remarks.all()))
            for row in _with_remarks(reviews)
        ]
    return {"with_feedback": set(is_read), "new_feedback": new_feedback}


@require_safe
def feedback(request: HttpRequest, assignment_id: int) -> HttpResponse:
    """Before anything is released it shows the rubric, so that students know what is wanted."""
    student, missing = require_user(request), _("There is no such assignment.")
    assignments = with_items(Assignment.objects.filter(id=assignment_id))
    assignment = or_not_found(assignments.first(), missing)
    places = Enrolment.with_former.filter(classroom_id=assignment.classroom_id, student=student)
    enrolment = or_not_found(places.first(), missing)
    grade = grade_of(assignment, enrolment).for_student()
    or_not_found(grade if grade.is_given and grade.has_opened else None, missing)
    reviews = _released(student).filter(assignment=assignment)
    review = _with_remarks(reviews).first()
    remarks = list(review.remarks.all()) if review else []
    if review and not review.read_at:
        reviews.filter(released_at=review.released_at).update(read_at=timezone.now())
    pinned = Attempt.objects.filter(id__in=[one.attempt_id for one in remarks if one.attempt_id])
    programs = [
        {
            "attempt": attempt,
            "remarks": [one for one in remarks if one.attempt_id == attempt.id],
            "data": {
                # Which worlds it passed is no part of this page.
                "work": {**shown_attempt(attempt, student), "verdicts": []},
                "remarks": [remark_view(r, student) for r in remarks if r.attempt_id == attempt.id],
            },
        }
        for attempt in pinned.select_related("version__challenge").order_by("-submitted_at")
    ]
    context = {
        "assignment": assignment,
        "grade": grade,
        "is_released": review is not None,
        "feedback": Feedback(grade, [one for one in remarks if not one.attempt_id]),
        "programs": programs,
    }
    return render(request, "classrooms/marking/feedback.html", context)
