"""What the Concepts page tells the rest of the site."""

import json
from typing import Any

from django.utils.translation import gettext_lazy

from accounts.personal_data import register_rows
from classrooms.class_data import ClassPart, register_class_data
from classrooms.marking.holding import is_withheld
from classrooms.models import Mistake
from classrooms.tabs import register_tab

register_tab(44, gettext_lazy("Concepts"), "class-concepts")


def _export(mistake: Mistake) -> dict[str, Any]:
    """While marks are held, what went wrong would tell a student how they did."""
    if is_withheld(mistake.activity.assignment):
        return _export_for_teachers(mistake) | {"code": None, "example": None}
    return _export_for_teachers(mistake)


def _export_for_teachers(mistake: Mistake) -> dict[str, Any]:
    return {
        "assignment": mistake.activity.assignment.title,
        "challenge": mistake.activity.version.title,
        "code": mistake.code,
        "madeAt": mistake.made_at.isoformat(),
        "example": json.loads(mistake.example_text or "null"),
    }


_LABEL = gettext_lazy("Mistakes found in runs")
_rows = Mistake.objects.select_related("activity__assignment__marking", "activity__version").defer(
    "activity__version__document_text"
)
register_class_data(
    ClassPart(
        "mistakes",
        _LABEL,
        lambda classroom: _rows.filter(activity__enrolment__classroom=classroom),
        _export,
        "activity__enrolment__student",
        export_for_teachers=_export_for_teachers,
    )
)
register_rows(
    "mistakes", _LABEL, lambda user: _rows.filter(activity__enrolment__student=user), _export
)
