"""The catalogue as a course: units in order, with one person's stars."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, pairwise
from typing import Any

from django.db.models import Max
from django.utils.functional import Promise

from accounts.models import User
from challenges.catalogue import labels
from challenges.catalogue.entries import catalogue_versions, listed_versions
from challenges.catalogue.languages import in_language
from challenges.contexts import withheld_from
from challenges.models import Challenge, ChallengeVersion
from challenges.models.variant import base_of

MAX_STARS = 3
# By challenge: a person's most stars, and when they last submitted.
Records = dict[int, tuple[int, datetime]]


@dataclass(frozen=True)
class Lab:
    """A page to explore, which the home page offers beside the course."""

    position: int
    title: str | Promise
    description: str | Promise
    url_name: str


_labs: list[Lab] = []


def register_lab(lab: Lab) -> None:
    _labs.append(lab)


def labs() -> list[Lab]:
    return sorted(_labs, key=lambda lab: lab.position)


@dataclass(frozen=True)
class Lesson:
    version: ChallengeVersion
    # None if the person has submitted nothing.
    stars: int | None
    tried_at: datetime | None = None

    @property
    def work(self) -> str | Promise:
        return labels.WORK.get(self.version.work, "")

    @property
    def star_marks(self) -> list[bool]:
        return [star < (self.stars or 0) for star in range(MAX_STARS)]


@dataclass(frozen=True)
class Unit:
    title: str
    lessons: list[Lesson]

    @property
    def stars(self) -> int:
        return sum(lesson.stars or 0 for lesson in self.lessons)

    @property
    def most_stars(self) -> int:
        return MAX_STARS * len(self.lessons)

    @property
    def done(self) -> int:
        return sum(bool(lesson.stars) for lesson in self.lessons)


def in_units(versions: Iterable[ChallengeVersion]) -> dict[str, list[ChallengeVersion]]:
    """By unit. A unit stands where its first challenge does."""
    units: dict[str, list[ChallengeVersion]] = {}
    for version in versions:
        units.setdefault(version.challenge.unit, []).append(version)
    return units


def course_for(user: User | None) -> list[Unit]:
    return course_of(listed_versions(), _records(user) if user else {})


def course_of(versions: Iterable[ChallengeVersion], records: Records) -> list[Unit]:
    return [
        Unit(in_language(title), [_lesson(version, records) for version in in_unit])
        for title, in_unit in in_units(versions).items()
    ]


def page_of(units: list[Unit]) -> dict[str, Any]:
    """What the course page shows, on the server and the practice site alike."""
    lessons = [lesson for unit in units for lesson in unit.lessons]
    following = next_lesson(lessons)
    rigs = {lesson.version.rig for lesson in lessons}
    taught = {concept for lesson in lessons for concept in lesson.version.concepts}
    numbers = (n for n, unit in enumerate(units, 1) if any(x is following for x in unit.lessons))
    return {
        "units": units,
        "next": following,
        "unit_number": next(numbers, None),
        "machines": {rig: name for rig, name in labels.machines().items() if rig in rigs},
        "ideas": {concept: name for concept, name in labels.CONCEPTS.items() if concept in taught},
    }


def former_lessons(user: User | None) -> list[Lesson]:
    """Where the person earned stars on a challenge that has since been unlisted or retired."""
    gone = list(catalogue_versions().exclude(challenge__listing=Challenge.Listing.LISTED))
    records = _records(user) if user and gone else {}
    lessons = (_lesson(version, records) for version in gone)
    return [lesson for lesson in lessons if lesson.stars]


def next_lesson(lessons: list[Lesson]) -> Lesson | None:
    """The first with no star, or else the first that lacks one.

    The search starts at the one that was tried last, since a class may have skipped some.
    """
    tried = [(lesson.tried_at, place) for place, lesson in enumerate(lessons) if lesson.tried_at]
    start = max(tried)[1] if tried else 0
    unfinished = [each for each in lessons[start:] + lessons[:start] if each.stars != MAX_STARS]
    return min(unfinished, key=lambda lesson: bool(lesson.stars), default=None)


def version_after(version: ChallengeVersion) -> ChallengeVersion | None:
    """The next in the course, if this one is in it and is not the last."""
    ordered = chain.from_iterable(in_units(listed_versions()).values())
    pairs = pairwise(ordered)
    return next((after for one, after in pairs if one.challenge_id == version.challenge_id), None)


def _lesson(version: ChallengeVersion, records: Records) -> Lesson:
    return Lesson(version, *records.get(version.challenge_id, (None, None)))


def _records(user: User) -> Records:
    """Whichever version and context they were earned in."""
    scored = user.attempts.filter(result__isnull=False).exclude(context__in=withheld_from(user))
    rows = scored.values_list(base_of(field="challenge_id"), "result__stars").annotate(
        Max("submitted_at")
    )
    records: Records = {}
    for challenge, stars, at in rows:
        best, latest = records.get(challenge, (0, at))
        records[challenge] = max(best, stars or 0), max(latest, at)
    return records
