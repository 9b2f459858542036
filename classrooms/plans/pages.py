"""What the pages are given about a lesson, with its challenges as this site now has them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _

from accounts.models import User
from challenges.catalogue.documents import loaded
from challenges.catalogue.entries import studio_versions
from challenges.catalogue.languages import in_language
from challenges.models import ChallengeVersion
from classrooms.plans.listing import Line, lines_of
from classrooms.plans.material import Face, Framework, Lesson, Standard, frameworks, lessons

STAGES = {
    "sign_in": _("Sign in"),
    "starter": _("Starter question"),
    "explain": _("Explain the idea"),
    "challenges": _("Core challenges"),
    "sharing": _("Show and tell"),
    "worksheet": _("Worksheet"),
    "exit": _("Exit question"),
}

Offered = dict[str, ChallengeVersion]


def offered_to(teacher: User) -> Offered:
    """An administrator may have retired a challenge that a lesson names."""
    return {version.challenge.slug: version for version in studio_versions(teacher)}


@dataclass(frozen=True)
class Plan:
    lesson: Lesson
    offered: Offered

    @property
    def title(self) -> str:
        return in_language(self.lesson.title)

    def stages(self) -> Iterator[dict[str, Any]]:
        start = 0
        for stage, minutes in self.lesson.minutes.items():
            yield {"key": stage, "name": STAGES[stage], "start": start, "end": start + minutes}
            start += minutes

    def core(self) -> list[dict[str, Any]]:
        return [dict(each) | {"version": self.offered.get(each.slug)} for each in self.lesson.core]

    def stretch(self) -> list[ChallengeVersion]:
        return self._versions(self.lesson.stretch_challenges)

    def references(self) -> Iterator[tuple[ChallengeVersion, list[Line]]]:
        for version in self._versions(self.lesson.core_challenges) + self.stretch():
            challenge = loaded(version)
            if challenge.reference:
                is_typed = "python" in (challenge.starter or {})
                face: Face = "python" if is_typed else "blocks"
                yield version, lines_of(dict(challenge.reference), challenge, face)

    def standards(self) -> list[Standard]:
        core = set(self.lesson.core_challenges)
        return [each for one in frameworks() for each in one.standard if each.challenges & core]

    def _versions(self, slugs: list[str]) -> list[ChallengeVersion]:
        return [self.offered[slug] for slug in slugs if slug in self.offered]


def standards_map(framework: Framework, offered: Offered) -> dict[str, Any]:
    places = [
        {"week": lesson.week, "slug": slug, "is_stretch": slug in lesson.stretch_challenges}
        | {"version": offered[slug]}
        for lesson in lessons()
        for slug in lesson.core_challenges + lesson.stretch_challenges
        if slug in offered
    ]
    return {
        "framework": framework,
        "met": [
            (standard, [place for place in places if place["slug"] in standard.challenges])
            for standard in framework.standard
            if standard.extent != "none"
        ],
        "unmet": [standard for standard in framework.standard if standard.extent == "none"],
    }
