"""A version's document, read from the database once per process: it never changes."""

import json
from functools import lru_cache
from typing import Any, cast

from django.utils.translation import gettext as _

import simulator
from challenges.models import ChallengeVersion
from challenges.prose import render_markdown
from challenges.schemas import ChallengeSummary, NotePart, PublicChallenge


def document_text(version: ChallengeVersion) -> str:
    return document_with(version.digest)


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
    """Its nested values are shared: read them, and change none."""
    return cast(PublicChallenge, {**_public(version.digest), **summary_of(version)})


def brief_html(version: ChallengeVersion) -> str:
    return render_markdown(loaded(version).brief)


def teacher_note(version: ChallengeVersion) -> list[NotePart]:
    """For teachers' eyes only."""
    note = loaded(version).teacher_note
    if note is None:
        return []
    parts = (
        (_("Aim"), note.aim),
        (_("Common mistakes"), note.mistakes),
        (_("A question to discuss"), note.question),
    )
    return [{"title": title, "html": render_markdown(text)} for title, text in parts if text]


@lru_cache(maxsize=64)
def document_with(digest: str) -> str:
    same = ChallengeVersion.objects.filter(digest=digest)
    return same.values_list("document_text", flat=True)[0]


@lru_cache(maxsize=32)
def _loaded(digest: str) -> simulator.Challenge:
    return simulator.load_challenge(json.loads(document_with(digest)))


@lru_cache(maxsize=16)
def _public(digest: str) -> dict[str, Any]:
    challenge = _loaded(digest)
    return challenge.to_public() | {"briefHtml": render_markdown(challenge.brief)}
