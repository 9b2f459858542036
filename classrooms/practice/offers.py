"""What a student is shown of their own practice: what to do next, and their ideas."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import chain
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from challenges.attempts.bulk import as_text, from_json
from challenges.catalogue.entries import find_version, listed_versions
from challenges.catalogue.labels import CONCEPTS
from challenges.models import ChallengeVersion
from challenges.variants.stock import why_not_varied_with
from classrooms.gradebook.grades import Grade
from classrooms.practice.evidence import day_of, learner_of
from classrooms.practice.schemas import PracticeOffer
from common.prepared import prepared
from simulator.learning.choosing import Task, next_offer
from simulator.learning.mastery import Learner, Level

REASONS = {
    "easier": _("Your last one was tricky, so try an easier one on “%(idea)s” first."),
    "review": _("You have not used “%(idea)s” for a while, so see whether you still can."),
    "unfinished": _("You have started this one, and have not solved it yet."),
    "next": _("This is your next step in learning “%(idea)s”."),
    "stretch": _("You are ready for this one, so stretch yourself."),
    "strengthen": _("You have solved them all, and “%(idea)s” could use the most practice."),
}
LEVELS = {
    "starting": _("Just starting"),
    "growing": _("Getting there"),
    "secure": _("Learnt"),
    "faded": _("Time to review"),
}


class Idea(NamedTuple):
    name: str
    level: Level
    label: str
    percent: int


def my_practice(student: User, to_do: Sequence[Grade]) -> dict[str, Any]:
    learner, day = learner_of(student), day_of(timezone.now())
    ideas = []
    for concept, name in CONCEPTS.items():
        if trace := learner.traces.get(concept):
            level, percent = trace.level(day), round(100 * trace.mastery(day))
            ideas.append(Idea(str(name), level, str(LEVELS[level]), percent))
    return {"offer": offer_to(learner, to_do), "ideas": ideas}


@prepared
def _listed() -> QuerySet[ChallengeVersion, Any]:
    """As plain rows: making a hundred models would cost more than the rest of the home page."""
    return listed_versions().values_list(
        "challenge__unit", "challenge", as_text("concepts"), "challenge__slug", "number", "digest"
    )


def offer_to(learner: Learner, to_do: Sequence[Grade]) -> PracticeOffer | None:
    """A challenge that is still to be handed in opens in its assignment, where the work counts."""
    units: dict[str, list[Task]] = defaultdict(list)
    found: dict[Hashable, tuple[str, int, str]] = {}
    for unit, key, concepts, slug, number, digest in _listed.all():
        units[unit].append(Task(key, from_json(concepts)))
        found[key] = (slug, number, digest)
    course, day = list(chain.from_iterable(units.values())), day_of(timezone.now())
    offer = next_offer(learner, course, day, lambda key: not why_not_varied_with(found[key][2]))
    if offer is None:
        return None
    slug, number, _digest = found[offer.task.key]
    version = find_version(slug, number)
    address = reverse("practice-variant" if offer.is_variant else "practice", args=[slug])
    for grade in [] if offer.is_variant else reversed(to_do):
        if any(mark.item.version.challenge_id == offer.task.key for mark in grade.marks):
            address = reverse("assignment-work", args=[grade.assignment.id, slug])
    return {
        "title": version.shown_title,
        "address": address,
        "picture": reverse("challenge-picture", args=[slug, version.number]),
        "isVariant": offer.is_variant,
        "reason": offer.reason,
        "why": REASONS[offer.reason] % {"idea": CONCEPTS.get(offer.concept, "")},
    }
