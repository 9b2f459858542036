"""A shared scheme, and the sample class following it with a holiday ahead."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from classrooms.demo.sample_class import sample_teacher
from classrooms.models import Classroom, Scheme
from classrooms.schemes.applying import apply_scheme, offered_to, place
from classrooms.schemes.calendar import Calendar
from classrooms.schemes.document import Entry
from classrooms.schemes.library import SHIPPED, find_outline, make_scheme


@transaction.atomic
def add_sample_scheme(classroom: Classroom, **signal: object) -> None:
    """It starts after the sample's own assignments, and so changes no grade."""
    teacher = sample_teacher()
    weeks = find_outline(teacher, SHIPPED).entries[2:5]
    entries = [*weeks, Entry(title="Sample: show and tell", note="No computers are needed.")]
    scheme = make_scheme(teacher, "Sample: loops and choices", entries)
    teacher.schemes.filter(id=scheme.id).update(sharing=Scheme.Sharing.COLLEAGUES)
    start = timezone.localdate() + timedelta(weeks=2)
    holiday = [(start + timedelta(days)).isoformat() for days in (12, 18)]
    calendar = Calendar(start, [1], [holiday], classroom.time_zone)
    apply_scheme(classroom, scheme.title, calendar, place(entries, calendar, offered_to(teacher)))
