"""Which of a challenge's hidden worlds a person may see. Nothing else decides it."""

from django.utils.translation import gettext

import simulator
from challenges.catalogue.documents import loaded
from challenges.contexts import ChallengeInContext
from challenges.models import Attempt
from common.errors import Rejection


def always_open(place: ChallengeInContext) -> tuple[int, ...]:
    """The hidden worlds that are in every Run and Test: none, but for a draft's author."""
    return () if place.context.hides_worlds else _hidden_in(place)


def open_to_watch(place: ChallengeInContext, *wanted: int) -> tuple[int, ...]:
    """The hidden worlds that take part while these are watched. Those not allowed are left out."""
    if not place.context.hides_worlds or set(wanted).isdisjoint(_hidden_in(place)):
        return always_open(place)
    latest = _latest_scored(place)
    world = latest and _openable(place, latest)
    return (world,) if world is not None and world in wanted else ()


def require_world(place: ChallengeInContext, world: int) -> tuple[int, ...]:
    """As `open_to_watch`, but refuses: in the same words for a hidden world as for none."""
    opened = open_to_watch(place, world)
    try:
        loaded(place.version).shown(opened).world_numbered(world)
    except simulator.BadControl as error:
        raise Rejection.of(simulator.translate(error.problems, gettext), status=404) from None
    return opened


def _hidden_in(place: ChallengeInContext) -> tuple[int, ...]:
    return tuple(world.number for world in loaded(place.version).worlds if world.hidden)


def _latest_scored(place: ChallengeInContext) -> Attempt | None:
    if place.user is None:
        return None
    own = place.user.attempts.filter(version=place.version, context=place.context.key)
    scored = own.filter(status=Attempt.Status.SCORED).defer("program_text")
    return scored.order_by("-submitted_at").first()


def _openable(place: ChallengeInContext, attempt: Attempt) -> int | None:
    world = simulator.first_failed_hidden_world(attempt.result) if attempt.result else None
    if world is None or place.user is None:
        return None
    return world if place.context.opens_failed_world(place.user, place.version) else None
