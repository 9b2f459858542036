"""Where a teacher hears of the LMS: a tab, a note above the gradebook, and the Today page."""

from collections.abc import Iterator, Sequence

from django.db.models import Count
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy, ngettext

from classrooms.gradebook.notes import register_note
from classrooms.models import Classroom
from classrooms.tabs import register_tab
from classrooms.today.waiting import Waiting, register_waiting
from lti.class_page.views import course_of
from lti.grades.arrivals import held_up, is_sending
from lti.grades.outbox import unmatched

register_tab(48, gettext_lazy("LMS"), "class-lms", only_if=lambda room: room.sends_grades)


@register_note
def _note(classroom: Classroom) -> str:
    course = course_of(classroom) if classroom.sends_grades else None
    if course is None or not course.columns.filter(is_on=True).exists():
        return ""
    context = {
        "course": course,
        "stuck": held_up([classroom]).count(),
        "is_sending": is_sending(course),
        "unmatched": unmatched(course).count(),
    }
    return render_to_string("lti/class_page/note.html", context)


@register_waiting
def _held_up(classrooms: Sequence[Classroom]) -> Iterator[Waiting]:
    linked = {room.id: room for room in classrooms if room.sends_grades}
    rows = held_up(list(linked.values())).values_list("column__course__classroom")
    for room_id, count in rows.annotate(count=Count("id")).order_by("column__course__classroom"):
        amount = ngettext("%(count)d has not arrived", "%(count)d have not arrived", count)
        url = reverse("class-lms", args=[room_id])
        yield Waiting(
            linked[room_id], gettext("Grades for the LMS"), amount % {"count": count}, url
        )
