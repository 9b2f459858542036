"""The challenge that a round is played on."""

import secrets

from django.utils.translation import gettext as _

import simulator
from accounts.models import User
from challenges import catalogue
from challenges.contexts import open_place
from challenges.models import ChallengeVersion

SURPRISE = "surprise"


def challenge_choices(user: User | None) -> list[tuple[str, str]]:
    teacher = user if user and user.can_teach else None
    offered = catalogue.assignable_versions(teacher) if teacher else catalogue.listed_versions()
    surprise = (SURPRISE, _("Surprise! A new one that nobody has practised"))
    return [surprise, *((version.challenge.slug, version.title) for version in offered)]


def chosen_version(user: User, slug: str) -> ChallengeVersion | None:
    """None stands for a surprise. A host can choose whatever they can open themselves."""
    return None if slug == SURPRISE else open_place(user, slug).version


def surprise_version(rig: str | None) -> ChallengeVersion:
    """Unlisted, so that only its round opens it. The seed is not kept."""
    return catalogue.publish_unlisted(simulator.surprise(secrets.randbits(63), rig))
