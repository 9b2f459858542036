"""The challenge that a round is played on."""

import secrets
from dataclasses import dataclass
from functools import partial
from typing import Any

from celery import current_task
from django.conf import settings
from django.db.models import QuerySet
from django.utils.translation import gettext as _

import simulator
from accounts.models import User
from challenges.catalogue import entries
from challenges.catalogue.course import in_units
from challenges.catalogue.languages import in_language
from challenges.models import ChallengeVersion
from challenges.replays import pool
from common import queues
from common.errors import or_not_found
from simulator.authoring.making import USUAL_SURPRISE_RIG, surprise_rigs

SURPRISE = "surprise"


@dataclass(frozen=True)
class Surprise:
    """A challenge that is yet to be made."""

    rig: str


USUAL_SURPRISE = Surprise(USUAL_SURPRISE_RIG)


def _offered(user: User | None) -> QuerySet[ChallengeVersion]:
    return entries.assignable_versions(user) if user else entries.listed_versions()


def _surprise_choices() -> list[tuple[str, str]]:
    return sorted(
        (
            SURPRISE if rig == USUAL_SURPRISE_RIG else f"{SURPRISE}:{rig}",
            _("Surprise! {machine}").format(machine=_(title)),
        )
        for rig, title in surprise_rigs().items()
    )


def challenge_choices(user: User | None) -> list[tuple[str, str]]:
    return [*_surprise_choices(), *entries.titles_to_offer(_offered(user)).items()]


def choices_by_unit(user: User | None) -> list[tuple[str, Any]]:
    """The same, with a group for each unit, as a form's field takes them."""
    offered = list(_offered(user))
    titles = entries.titles_to_offer(offered)
    units = in_units(version for version in offered if version.challenge.slug in titles)
    groups = [
        (
            in_language(unit) or _("More challenges"),
            [(version.challenge.slug, titles[version.challenge.slug]) for version in versions],
        )
        for unit, versions in units.items()
    ]
    return [*_surprise_choices(), *groups]


def chosen_challenge(user: User, name: str) -> ChallengeVersion | Surprise:
    """`name` is a slug, "surprise", or "surprise:" and a rig."""
    surprises = {f"{SURPRISE}:{rig}": Surprise(rig) for rig in surprise_rigs()}
    if surprise := (surprises | {SURPRISE: USUAL_SURPRISE}).get(name):
        return surprise
    version = _offered(user).filter(challenge__slug=name).first() if name.isprintable() else None
    return or_not_found(version, _("There is no such challenge."))


def version_to_play(challenge: ChallengeVersion | Surprise) -> ChallengeVersion:
    """A surprise is sealed, so that only its round opens it. Its seed is not kept."""
    if not isinstance(challenge, Surprise):
        return challenge
    make = partial(simulator.surprise, secrets.randbits(128), challenge.rig)
    if current_task and not settings.EMBEDDED:
        # A worker of its own has no poses to hold up, and may not start processes.
        return entries.publish_unlisted(make())
    made = pool.submit(make, person="surprises", queue=queues.PRACTICE)
    return entries.publish_unlisted(made.result())
