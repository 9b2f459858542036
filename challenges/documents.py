"""A version's document, read from the database once per process: it never changes."""

import json
from functools import lru_cache
from typing import cast

import simulator
from challenges.models import ChallengeVersion
from challenges.schemas import ChallengeSummary, PublicChallenge


def document_text(version: ChallengeVersion) -> str:
    return _text(version.digest)


def loaded(version: ChallengeVersion) -> simulator.Challenge:
    return _loaded(version.digest)


def summary_of(version: ChallengeVersion) -> ChallengeSummary:
    return {
        "slug": version.challenge.slug,
        "title": version.title,
        "rig": version.rig,
        "version": version.number,
    }


def public_document(version: ChallengeVersion) -> PublicChallenge:
    return cast(PublicChallenge, {**loaded(version).to_public(), **summary_of(version)})


@lru_cache(maxsize=64)
def _text(digest: str) -> str:
    same = ChallengeVersion.objects.filter(digest=digest)
    return same.values_list("document_text", flat=True)[0]


@lru_cache(maxsize=32)
def _loaded(digest: str) -> simulator.Challenge:
    return simulator.load_challenge(json.loads(_text(digest)))
