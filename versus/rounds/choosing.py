"""The challenge that a round is played on."""

import secrets

import simulator
from challenges import catalogue
from challenges.models import ChallengeVersion


def surprise_version(rig: str | None) -> ChallengeVersion:
    """Unlisted, so that only its round opens it. The seed is not kept."""
    return catalogue.publish_unlisted(simulator.surprise(secrets.randbits(63), rig))
