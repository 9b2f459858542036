"""Publishing challenges and finding their versions."""

import hashlib
import secrets
from typing import Any

from django.db import transaction
from django.db.models import F, Max, QuerySet
from django.utils.translation import gettext as _

import simulator
from accounts.models import User
from challenges.models import Challenge, ChallengeVersion
from challenges.models.challenge import LAST_POSITION
from challenges.shipped_files import shipped_document, shipped_slugs
from common.errors import NotFound
from common.json_text import encode_json


def versions() -> QuerySet[ChallengeVersion]:
    return ChallengeVersion.objects.select_related("challenge").defer("document_text")


def listed_versions() -> QuerySet[ChallengeVersion]:
    return current_versions().filter(challenge__listing=Challenge.Listing.LISTED)


def current_versions() -> QuerySet[ChallengeVersion]:
    current = versions().filter(challenge__current=F("pk"))
    return current.order_by("challenge__position", "challenge_id")


def may_practise(user: User | None, challenge: Challenge) -> bool:
    if challenge.listing == Challenge.Listing.PRIVATE:
        return user is not None and challenge.owner_id == user.pk
    return challenge.listing in (Challenge.Listing.LISTED, Challenge.Listing.UNLISTED)


def assignable_versions(teacher: User) -> QuerySet[ChallengeVersion]:
    """What this teacher may set for a class, in the order to offer it."""
    return listed_versions()


def find_version(slug: str, number: int | None = None) -> ChallengeVersion:
    """The numbered version, or the current one. Whether someone may open it is a context's say."""
    which = {"challenge__current": F("pk")} if number is None else {"number": number}
    # PostgreSQL refuses to even look for a NUL.
    version = versions().filter(challenge__slug=slug.replace("\0", " "), **which).first()
    if version is None:
        raise NotFound(_("There is no such challenge."))
    return version


@transaction.atomic
def publish(challenge: Challenge, document: dict[str, Any]) -> ChallengeVersion:
    """Makes the document the challenge's next version. Raises `simulator.BadChallenge`."""
    checked = simulator.load_challenge(document)
    Challenge.objects.select_for_update().get(pk=challenge.pk)
    latest = challenge.versions.aggregate(number=Max("number", default=0))["number"]
    text = encode_json(document)
    challenge.current = version = challenge.versions.create(
        number=latest + 1,
        title=checked.title,
        rig=checked.rig,
        document_text=text,
        digest=_digest(text),
    )
    challenge.save(update_fields=["current"])
    return version


@transaction.atomic
def publish_unlisted(document: dict[str, Any]) -> ChallengeVersion:
    """A challenge that opens only in a context that allows it. Its slug says nothing about it."""
    slug = secrets.token_hex(12)
    challenge = Challenge.objects.create(slug=slug, listing=Challenge.Listing.SEALED)
    return publish(challenge, document | {"slug": slug})


@transaction.atomic
def load_shipped() -> None:
    """Publishes what is new in this release, except over a challenge that was edited here."""
    for slug in shipped_slugs():
        document = shipped_document(slug)
        digest = _digest(encode_json(document))
        challenge, _created = Challenge.objects.select_for_update().get_or_create(slug=slug)
        is_edited = challenge.current and challenge.current.digest != challenge.shipped_digest
        if digest != challenge.shipped_digest and not is_edited:
            publish(challenge, document)
            challenge.shipped_digest = digest
        if not challenge.is_arranged:
            challenge.unit = document.get("unit", "")
            challenge.position = document.get("position", LAST_POSITION)
        challenge.save(update_fields=["shipped_digest", "unit", "position"])


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
