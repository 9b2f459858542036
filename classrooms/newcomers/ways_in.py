"""The outside services by which students sign in. Each app that has one registers it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from uuid import UUID


@dataclass(frozen=True)
class WayIn:
    student_id: UUID
    # Any key for the service. A student has at most one account at each.
    service: str
    # What a teacher is shown of that account, such as its address.
    label: str
    # False once the account is known to be that of a student on a list.
    is_newcomer: bool


Finder = Callable[[Collection[UUID]], Iterable[WayIn]]
_finders: list[Finder] = []


def register_ways_in(find: Finder) -> Finder:
    _finders.append(find)
    return find


def ways_in_of(student_ids: Collection[UUID]) -> dict[UUID, list[WayIn]]:
    found = defaultdict(list)
    for find in _finders:
        for way in find(student_ids):
            found[way.student_id].append(way)
    return found


def share_a_service(first: Iterable[WayIn], second: Iterable[WayIn]) -> bool:
    """If so they are two people."""
    return bool({way.service for way in first} & {way.service for way in second})
