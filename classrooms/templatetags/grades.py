from datetime import datetime
from zoneinfo import ZoneInfo

from django import template
from django.urls import reverse
from django.utils import dateformat, timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from challenges.catalogue.labels import CONCEPTS
from classrooms.gradebook.cells import grade_html
from classrooms.gradebook.grades import Grade
from classrooms.gradebook.notes import notes_on
from classrooms.models import Classroom
from common.number_fields import written

register = template.Library()
register.filter("as_typed", written)
register.simple_tag(grade_html)
register.simple_tag(notes_on, name="gradebook_notes")

MOST_STARS = 3
NAMES_SHOWN = 3


@register.filter
def class_time(moment: datetime, classroom: Classroom) -> str:
    local = moment.astimezone(ZoneInfo(classroom.time_zone))
    # Translators: Django date formats, for this year and for another.
    layout = _("D j M, H:i") if local.year == timezone.now().year else _("D j M Y, H:i")
    return f"{dateformat.format(local, layout)} {local.tzname()}"


@register.simple_tag
def stars(count: int) -> SafeString:
    label = ngettext("%(count)d star of 3", "%(count)d stars of 3", count) % {"count": count}
    return format_html(
        '<span class="stars" role="img" aria-label="{}"><b>{}</b>{}</span>',
        label,
        "★" * count,
        "☆" * (MOST_STARS - count),
    )


@register.simple_tag
def grade_cells(classroom: Classroom, grades: list[Grade]) -> SafeString:
    """One student's row of the grid. Each cell's address lies under the gradebook's own."""
    book, language = reverse("class-gradebook", args=[classroom.id]), get_language()
    return mark_safe(
        "".join(
            f'<td><a class="cell" href="{book}{grade.assignment.id}/{grade.enrolment.id}/">'
            f"{grade_html(grade, language)}</a></td>"
            for grade in grades
        )
    )


@register.filter
def concept_names(concepts: list[str]) -> str:
    return ", ".join(str(CONCEPTS[concept]) for concept in concepts)


@register.filter
def few_names(names: list[str]) -> str:
    shown, more = ", ".join(names[:NAMES_SHOWN]), len(names) - NAMES_SHOWN
    if more <= 0:
        return shown
    words = ngettext("%(names)s and %(count)d other", "%(names)s and %(count)d others", more)
    return words % {"names": shown, "count": more}
