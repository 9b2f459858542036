"""A version's document, read from the database once per process: it never changes."""

import json
from functools import lru_cache
from typing import Any, cast

from django.utils.translation import get_language
from django.utils.translation import gettext as _

import simulator
from challenges.catalogue.languages import in_language
from challenges.catalogue.prose import render_markdown
from challenges.catalogue.teaching import wording_of
from challenges.models import ChallengeVersion
from challenges.replays.travelling import DocumentText
from challenges.schemas import ChallengeSummary, NotePart, PublicChallenge, ShownWorld


def document_text(version: ChallengeVersion) -> str:
    return document_with(version.digest)


def loaded(version: ChallengeVersion) -> simulator.Challenge:
    return loaded_with(version.digest)


def summary_of(version: ChallengeVersion) -> ChallengeSummary:
    return {
        "slug": version.challenge.slug,
        "title": version.shown_title,
        "rig": version.rig,
        "version": version.number,
    }


def public_document(version: ChallengeVersion, opened: tuple[int, ...] = ()) -> PublicChallenge:
    """Its nested values are shared: read them, and change none."""
    public = _public(version.digest, opened)
    wording = _wording(version.digest, get_language())
    return cast(PublicChallenge, {**public, **wording, **summary_of(version)})


def public_world(version: ChallengeVersion, number: int, opened: tuple[int, ...]) -> ShownWorld:
    """`number` must be that of a shown world, or among `opened`."""
    public = _public(version.digest, opened)
    if number:
        return cast(ShownWorld, public["moreWorlds"][number - 1])
    order, idle_completion = public.get("order", {}), public["idleCompletion"]
    return ShownWorld(patch={}, order=order, hidden=False, idleCompletion=idle_completion)


def brief_html(version: ChallengeVersion) -> str:
    return render_markdown(in_language(loaded(version).brief))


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


@lru_cache(maxsize=128)
def document_with(digest: str) -> str:
    same = ChallengeVersion.objects.filter(digest=digest)
    return DocumentText(same.values_list("document_text", flat=True)[0])


@lru_cache(maxsize=32)
def loaded_with(digest: str) -> simulator.Challenge:
    return simulator.load_challenge(json.loads(document_with(digest)))


@lru_cache(maxsize=16)
def _public(digest: str, opened: tuple[int, ...]) -> dict[str, Any]:
    return loaded_with(digest).to_public(opened)


@lru_cache(maxsize=64)
def _wording(digest: str, active_language: str) -> dict[str, Any]:
    return wording_of(loaded_with(digest))
