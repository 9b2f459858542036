"""The catalogue as a course: units in order, with one person's stars."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, pairwise

from django.utils.functional import Promise

from accounts.models import User
from challenges.catalogue.entries import catalogue_versions, listed_versions
from challenges.catalogue.languages import in_language
from challenges.models import Challenge, ChallengeVersion

MAX_STARS = 3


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


def in_units(versions: Iterable[ChallengeVersion]) -> dict[str, list[ChallengeVersion]]:
    """By unit. A unit stands where its first challenge does."""
    units: dict[str, list[ChallengeVersion]] = {}
    for version in versions:
        units.setdefault(version.challenge.unit, []).append(version)
    return units


def course_for(user: User | None) -> list[Unit]:
    stars = _best_stars(user) if user else {}
    return [
        Unit(
            in_language(title),
            [Lesson(version, stars.get(version.challenge_id)) for version in versions],
        )
        for title, versions in in_units(listed_versions()).items()
    ]


def former_lessons(user: User | None) -> list[Lesson]:
    """Where the person earned stars on a challenge that has since been unlisted or retired."""
    gone = list(catalogue_versions().exclude(challenge__listing=Challenge.Listing.LISTED))
    stars = _best_stars(user) if user and gone else {}
    lessons = (Lesson(version, stars.get(version.challenge_id)) for version in gone)
    return [lesson for lesson in lessons if lesson.stars]


def next_lesson(lessons: list[Lesson]) -> Lesson | None:
    """The first with no star, or else the first that lacks one."""
    unfinished = [lesson for lesson in lessons if lesson.stars != MAX_STARS]
    return min(unfinished, key=lambda lesson: bool(lesson.stars), default=None)


def version_after(version: ChallengeVersion) -> ChallengeVersion | None:
    """The next in the course, if this one is in it and is not the last."""
    ordered = chain.from_iterable(in_units(listed_versions()).values())
    pairs = pairwise(ordered)
    return next((after for one, after in pairs if one.challenge_id == version.challenge_id), None)


def _best_stars(user: User) -> dict[int, int]:
    """By challenge, whichever version and context they were earned in."""
    scored = user.attempts.filter(result__isnull=False)
    best: dict[int, int] = {}
    for challenge, stars in scored.values_list("version__challenge", "result__stars").distinct():
        best[challenge] = max(best.get(challenge, 0), stars or 0)
    return best
