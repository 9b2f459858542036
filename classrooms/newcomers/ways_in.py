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
    # The made-up student as whom an LMS lets a teacher look around.
    is_dummy: bool = False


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


def are_two_people(first: Collection[WayIn], second: Collection[WayIn]) -> bool:
    shared = {way.service for way in first} & {way.service for way in second}
    return bool(shared) or any(way.is_dummy for way in (*first, *second))
