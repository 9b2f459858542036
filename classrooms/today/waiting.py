"""What waits for a teacher. Features that keep a queue register it."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from classrooms.models import Classroom


class Waiting(NamedTuple):
    classroom: Classroom
    title: str
    # Such as "3 to mark".
    amount: str
    url: str


Source = Callable[[Sequence[Classroom]], Iterable[Waiting]]
_sources: list[Source] = []


def register_waiting(source: Source) -> Source:
    """It must make as many queries for many classes as for one."""
    _sources.append(source)
    return source


def waiting_in(classrooms: Sequence[Classroom]) -> list[Waiting]:
    return [each for source in _sources for each in source(classrooms)]
