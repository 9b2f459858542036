"""Calling a student to somewhere that they are awaited, on whichever page they have open."""

from collections.abc import Callable, Iterable

from accounts.models import User
from classrooms.wall.schemas import Call

CallSource = Callable[[User], Iterable[Call]]
_sources: list[CallSource] = []


def register_calls(source: CallSource) -> CallSource:
    """`source` is asked every few seconds, and at once after `tell_desk`."""
    _sources.append(source)
    return source


def calls_to(student: User) -> list[Call]:
    return [call for source in _sources for call in source(student)]
