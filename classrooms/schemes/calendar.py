"""Turns a scheme's relative dates into a class's real ones."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from itertools import count, islice
from typing import NamedTuple, Self
from zoneinfo import ZoneInfo

from classrooms.models import Timetable

END_OF_DAY = time(23, 59)


class Dates(NamedTuple):
    day: date
    opens_at: datetime
    due_at: datetime | None


@dataclass(frozen=True)
class Calendar:
    """
    >>> mondays = Calendar(date(2030, 9, 1), [0], [["2030-09-09", "2030-09-13"]], "UTC")
    >>> [dates.day.day for dates in mondays.dates([(0, None), (1, None)])]
    [2, 16]
    """

    starts_on: date
    # At least one. Monday is 0.
    weekdays: list[int]
    holidays: list[list[str]]
    zone: str

    @classmethod
    def of(cls, timetable: Timetable) -> Self:
        zone = timetable.classroom.time_zone
        return cls(timetable.starts_on, timetable.weekdays, timetable.holidays, zone)

    def dates(self, lessons: Sequence[tuple[int, int | None]]) -> list[Dates]:
        """For each lesson's slot and `due_after`. Work opens as its day begins."""
        last = max((slot + (due_after or 0) for slot, due_after in lessons), default=0)
        days = list(islice(self._lesson_days(), last + 1))
        return [
            Dates(
                days[slot],
                self._moment(days[slot], time.min),
                None if due_after is None else self._moment(days[slot + due_after], END_OF_DAY),
            )
            for slot, due_after in lessons
        ]

    def _lesson_days(self) -> Iterator[date]:
        for day in (self.starts_on + timedelta(days) for days in count()):
            if day.weekday() in self.weekdays and not self._is_holiday(day.isoformat()):
                yield day

    def _is_holiday(self, day: str) -> bool:
        return any(first <= day <= last for first, last in self.holidays)

    def _moment(self, day: date, clock: time) -> datetime:
        return datetime.combine(day, clock, ZoneInfo(self.zone)).astimezone(UTC)
