"""What marking tells the rest of the site. A student's export has only what was released."""

from typing import Any

from django.utils.translation import gettext_lazy

from accounts.personal_data import register_rows
from classrooms.class_data import ClassPart, register_class_data
from classrooms.marking.holding import is_withheld
from classrooms.models import Marking, Remark, Review
from classrooms.tabs import register_tab

register_tab(42, gettext_lazy("Feedback"), "class-feedback")


def _export_marking(row: Marking) -> dict[str, Any]:
    where = {"context": row.assignment.context_key}
    return where | {"rubric": row.rubric, "weight": row.weight, "held": row.is_held}


def _export_remark(row: Remark) -> dict[str, Any]:
    return {
        "text": row.text,
        "attempt": str(row.attempt_id) if row.attempt_id else None,
        "line": row.line,
        "block": row.block,
        "released": row.is_released,
        "writtenAt": row.created_at.isoformat(),
    }


def _export_released(row: Review) -> dict[str, Any]:
    where = {"context": row.assignment.context_key, "assignment": row.assignment.title}
    if is_withheld(row.assignment):
        return where | {"levels": {}, "comments": []}
    comments = [_export_remark(one) for one in row.remarks.all() if one.is_released]
    return where | {"levels": row.released_levels, "comments": comments}


def _export_review(row: Review) -> dict[str, Any]:
    return _export_released(row) | {
        "levels": row.levels,
        "releasedLevels": row.released_levels,
        "comments": [_export_remark(one) for one in row.remarks.all()],
    }


_FEEDBACK = gettext_lazy("Feedback and rubric marks")
_reviews = Review.objects.select_related("assignment__marking").prefetch_related("remarks")

register_class_data(
    ClassPart(
        "rubrics",
        gettext_lazy("Rubrics"),
        rows=lambda room: Marking.objects.filter(assignment__classroom=room).select_related(
            "assignment"
        ),
        export=_export_marking,
    )
)
register_class_data(
    ClassPart(
        "feedback",
        _FEEDBACK,
        rows=lambda room: _reviews.filter(assignment__classroom=room),
        export=_export_released,
        student_field="enrolment__student",
        export_for_teachers=_export_review,
    )
)
register_rows(
    "feedback", _FEEDBACK, lambda user: _reviews.filter(enrolment__student=user), _export_released
)
register_rows(
    "feedbackWritten",
    gettext_lazy("Comments written on students' work"),
    lambda user: user.remarks_written.all(),
    _export_remark,
)
register_rows(
    "commentBank",
    gettext_lazy("Comments kept for reuse"),
    lambda user: user.phrases.all(),
    lambda row: {"text": row.text},
)
