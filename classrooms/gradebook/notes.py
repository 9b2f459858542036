"""What other features have to say above a class's gradebook."""

from collections.abc import Callable

from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from classrooms.models import Classroom

Note = Callable[[Classroom], str]
_notes: list[Note] = []


def register_note(note: Note) -> Note:
    """It returns a rendered template, or nothing."""
    _notes.append(note)
    return note


def notes_on(classroom: Classroom) -> SafeString:
    return format_html_join("", "{}", ([note(classroom)] for note in _notes))
