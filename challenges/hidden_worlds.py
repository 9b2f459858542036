"""Which of a challenge's hidden worlds a person may see. Nothing else decides it.

Everything that sends a document, a run or a result leaves hidden worlds out unless it is handed
their numbers, and those come from here.
"""

from collections.abc import Callable
from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext

import simulator
from accounts.models import User
from challenges.catalogue.documents import loaded
from challenges.contexts import ChallengeInContext, Context, find_context
from challenges.models import Attempt, ChallengeVersion, Variant
from common.errors import NotFound, Rejection
from common.prepared import prepared

# Of a person's id and a version's.
Contest = Callable[[UUID, int], bool]

_contests: list[Contest] = []


def register_contest(is_competing: Contest) -> Contest:
    """While it says that a person competes on a challenge, no context opens its worlds to them."""
    _contests.append(is_competing)
    return is_competing


def always_open(place: ChallengeInContext) -> tuple[int, ...]:
    """The hidden worlds that are in every Run and Test: none, but for a draft's author."""
    return () if place.context.hides_worlds else _hidden_in(place.version)


def open_to_teacher(viewer: User, version: ChallengeVersion, context: Context) -> tuple[int, ...]:
    """All of them, for someone who teaches there."""
    return _hidden_in(version) if context.shows_every_world(viewer) else ()


def open_to_watch(place: ChallengeInContext, *wanted: int) -> tuple[int, ...]:
    """The hidden worlds that take part while these are watched. Those not allowed are left out."""
    hidden = tuple(world for world in _hidden_in(place.version) if world in wanted)
    if not hidden or not place.context.hides_worlds or place.user is None:
        return always_open(place)
    if place.context.shows_every_world(place.user):
        return hidden
    scored = _scored(place.user.id, place.version.id, place.context.key).defer("program_text")
    latest = scored.order_by("-submitted_at").first()
    opened = latest and openable_world(latest)
    return tuple(world for world in hidden if world == opened)


def require_world(place: ChallengeInContext, world: int) -> tuple[int, ...]:
    """As `open_to_watch`, but refuses: in the same words for a hidden world as for none."""
    opened = open_to_watch(place, world)
    try:
        loaded(place.version).shown(opened).world_numbered(world)
    except simulator.BadControl as error:
        raise Rejection.of(simulator.translate(error.problems, gettext), status=404) from None
    return opened


def openable_world(attempt: Attempt) -> int | None:
    """The first hidden world that it failed, if it is its owner's latest and they may look now."""
    world = simulator.first_failed_hidden_world(attempt.result) if attempt.result else None
    if world is None:
        return None
    place = (attempt.owner_id, attempt.version_id, attempt.context)
    if _scored_since.exists(*place, attempt.submitted_at):
        return None
    try:
        is_allowed = find_context(attempt.context).opens_failed_world()
    except NotFound:
        return None
    return world if is_allowed and not is_competing(attempt.owner_id, attempt.version_id) else None


def is_competing(user_id: UUID, version_id: int) -> bool:
    """A variant may keep some of its base's hidden worlds, so a contest on the base counts."""
    bases = Variant.objects.filter(version=version_id).values_list("base", flat=True)
    return any(contest(user_id, each) for each in (version_id, *bases) for contest in _contests)


def _hidden_in(version: ChallengeVersion) -> tuple[int, ...]:
    return tuple(world.number for world in loaded(version).worlds if world.hidden)


@prepared
def _scored_since(
    owner_id: UUID, version_id: int, context_key: str, moment: datetime
) -> QuerySet[Attempt]:
    return _scored(owner_id, version_id, context_key).filter(submitted_at__gt=moment)


def _scored(owner_id: UUID, version_id: int, context_key: str) -> QuerySet[Attempt]:
    own = Attempt.objects.filter(owner_id=owner_id, version_id=version_id, context=context_key)
    return own.filter(status=Attempt.Status.SCORED)
