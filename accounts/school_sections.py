"""What other apps add to the page of a school's sign-in settings."""

from collections.abc import Callable

from django.http import HttpRequest
from django.utils.safestring import SafeString

from accounts.models import School

Section = Callable[[HttpRequest, School], SafeString]
_sections: list[tuple[int, Section]] = []


def register_school_section(position: int, section: Section) -> None:
    """`section` gives one `<section class="card stack">` with an `<h2>`, by `render_to_string`."""
    _sections.append((position, section))
    _sections.sort(key=lambda entry: entry[0])


def sections_for(request: HttpRequest, school: School) -> list[SafeString]:
    return [section(request, school) for _position, section in _sections]
