"""The challenge that a round is played on."""

import secrets
from functools import partial

from celery import current_task
from django.conf import settings
from django.db.models import QuerySet
from django.utils.translation import gettext as _

import simulator
from accounts.models import User
from challenges import catalogue
from challenges.models import ChallengeVersion
from challenges.replays import pool
from common import queues
from common.errors import NotFound

SURPRISE = "surprise"


def _offered(user: User | None) -> QuerySet[ChallengeVersion]:
    return catalogue.assignable_versions(user) if user else catalogue.listed_versions()


def challenge_choices(user: User | None) -> list[tuple[str, str]]:
    surprise = (SURPRISE, _("Surprise! A new one that nobody has practised"))
    return [
        surprise,
        *((version.challenge.slug, version.shown_title) for version in _offered(user)),
    ]


def chosen_version(user: User, slug: str) -> ChallengeVersion | None:
    """None stands for a surprise."""
    if slug == SURPRISE:
        return None
    version = _offered(user).filter(challenge__slug=slug).first() if slug.isprintable() else None
    if version is None:
        raise NotFound(_("There is no such challenge."))
    return version


def surprise_version(rig: str | None) -> ChallengeVersion:
    """Sealed, so that only its round opens it. The seed is not kept."""
    make = partial(simulator.surprise, secrets.randbits(128), *([rig] if rig else []))
    if current_task and not settings.EMBEDDED:
        # A worker of its own has no poses to hold up, and may not start processes.
        return catalogue.publish_unlisted(make())
    made = pool.submit(make, person="surprises", queue=queues.PRACTICE)
    return catalogue.publish_unlisted(made.result())
