"""What schemes tell the rest of the site."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from accounts.personal_data import register_rows
from classrooms.class_data import ClassPart, register_class_data
from classrooms.demo.schemes import add_sample_scheme
from classrooms.models import Scheme, Timetable
from classrooms.signals import sample_class_made
from classrooms.tabs import register_tab

register_tab(22, _("Scheme"), "class-scheme")
sample_class_made.connect(add_sample_scheme)


def _export_scheme(scheme: Scheme) -> dict[str, Any]:
    return {"title": scheme.title, "sharing": scheme.sharing, "lessons": scheme.entries}


def _export_timetable(timetable: Timetable) -> dict[str, Any]:
    return {
        "title": timetable.title,
        "startsOn": timetable.starts_on.isoformat(),
        "weekdays": timetable.weekdays,
        "holidays": timetable.holidays,
        "lessons": [
            {
                "slot": lesson.slot,
                "title": lesson.title,
                "note": lesson.note,
                "plan": lesson.plan,
                "dueAfter": lesson.due_after,
                "context": lesson.assignment and lesson.assignment.context_key,
            }
            for lesson in timetable.lessons.select_related("assignment")
        ],
    }


register_rows("schemes", _("Schemes"), lambda user: user.schemes.all(), _export_scheme)
register_class_data(
    ClassPart(
        "schemes",
        _("Schemes"),
        rows=lambda classroom: Timetable.objects.filter(classroom=classroom),
        export=_export_timetable,
    )
)
