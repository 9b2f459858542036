"""Publishing challenges and finding their versions."""

import hashlib
import secrets
from collections.abc import Callable, Iterable
from typing import Any

from django.db import transaction
from django.db.models import F, Max, Q, QuerySet
from django.utils.text import slugify
from django.utils.translation import gettext as _

import simulator
from accounts.models import Role, User
from accounts.schools import school_of, staff_of
from challenges.catalogue.shipped_files import shipped_document, shipped_slugs
from challenges.models import Challenge, ChallengeVersion
from challenges.models.challenge import LAST_POSITION
from common.errors import NotFound, or_not_found
from common.json_text import encode_json
from common.prepared import prepared

Listing = Challenge.Listing
Colleagues = Callable[[User], QuerySet[User]]

CATALOGUE_LISTINGS = (Listing.LISTED, Listing.UNLISTED, Listing.RETIRED)
_PUBLIC = (Listing.LISTED, Listing.UNLISTED)
_IN_CATALOGUE = Q(challenge__owner=None, challenge__listing__in=CATALOGUE_LISTINGS)
_colleague_sources: list[Colleagues] = []


def versions() -> QuerySet[ChallengeVersion]:
    return ChallengeVersion.objects.select_related("challenge").defer("document_text")


def listed_versions() -> QuerySet[ChallengeVersion]:
    return current_versions().filter(challenge__listing=Listing.LISTED)


def current_versions() -> QuerySet[ChallengeVersion]:
    current = versions().filter(challenge__current=F("pk"))
    return current.order_by("challenge__position", "challenge_id")


def catalogue_versions() -> QuerySet[ChallengeVersion]:
    """What administrators curate, unlisted and retired challenges included."""
    return current_versions().filter(_IN_CATALOGUE)


def own_versions(teacher: User) -> QuerySet[ChallengeVersion]:
    return current_versions().filter(challenge__owner=teacher)


def shared_versions(teacher: User) -> QuerySet[ChallengeVersion]:
    """The teacher's, their co-teachers' and those shared with their school, unless retired."""
    return current_versions().filter(_shared_with(teacher))


def assignable_versions(teacher: User) -> QuerySet[ChallengeVersion]:
    """What this person may set for a class or a round, in the order to offer it."""
    return current_versions().filter(Q(challenge__listing=Listing.LISTED) | _shared_with(teacher))


def titles_to_offer(versions: Iterable[ChallengeVersion]) -> dict[str, str]:
    """By slug. A teacher's own is left out if the catalogue's copy is the same, or else marked."""
    offered = list(versions)
    same = {version.source_id for version in offered}
    copies = ChallengeVersion.objects.filter(challenge__listing=Listing.LISTED).exclude(source=None)
    copied = set(copies.values_list("source__challenge", flat=True))
    own = _("{title} (the author's version)")
    return {
        version.challenge.slug: own.format(title=version.shown_title)
        if version.challenge_id in copied
        else version.shown_title
        for version in offered
        if version.pk not in same
    }


def studio_versions(teacher: User) -> QuerySet[ChallengeVersion]:
    """What this teacher may read in full and copy, reference included."""
    seen = Q(challenge__listing__in=_PUBLIC) | Q(challenge__owner=teacher) | _shared_with(teacher)
    if teacher.role == Role.ADMIN:
        seen |= _IN_CATALOGUE | Q(challenge__review=Challenge.Review.WAITING)
    return current_versions().filter(seen)


def may_practise(user: User | None, challenge: Challenge) -> bool:
    if challenge.listing in _PUBLIC:
        return True
    if user is None or not user.can_teach:
        return False
    return studio_versions(user).filter(challenge=challenge).exists()


def may_edit(user: User, challenge: Challenge) -> bool:
    if challenge.owner_id is not None:
        return challenge.owner_id == user.pk
    return user.role == Role.ADMIN and challenge.listing in CATALOGUE_LISTINGS


def register_colleagues(source: Colleagues) -> Colleagues:
    """`source` gives the teachers who share their own challenges with a teacher."""
    _colleague_sources.append(source)
    return source


def _shared_with(teacher: User) -> Q:
    authors = Q(challenge__owner=teacher)
    if teacher.can_teach:
        authors |= Q(challenge__is_shared=True, challenge__owner__in=staff_of(school_of(teacher)))
    for source in _colleague_sources:
        authors |= Q(challenge__owner__in=source(teacher))
    return authors & Q(challenge__listing=Listing.PRIVATE)


def find_version(slug: str, number: int | None = None) -> ChallengeVersion:
    """The numbered version, or the current one. Whether someone may open it is a context's say."""
    version = None
    if slug.isprintable():
        version = _current.first(slug) if number is None else _numbered.first(slug, number)
    return or_not_found(version, _("There is no such challenge."))


@prepared
def _current(slug: str) -> QuerySet[ChallengeVersion]:
    return current_versions().filter(challenge__slug=slug)


@prepared
def _numbered(slug: str, number: int) -> QuerySet[ChallengeVersion]:
    return versions().filter(challenge__slug=slug, number=number)


def version_among(found: QuerySet[ChallengeVersion], slug: str) -> ChallengeVersion:
    # Databases refuse to even look for a NUL or half a character.
    version = found.filter(challenge__slug=slug).first() if slug.isprintable() else None
    if version is None:
        raise NotFound(_("There is no such challenge."))
    return version


@transaction.atomic
def publish(
    challenge: Challenge,
    document: dict[str, Any],
    *,
    by: User | None = None,
    source: ChallengeVersion | None = None,
) -> ChallengeVersion:
    """Makes the document the challenge's next version. Raises `simulator.BadChallenge`."""
    checked = simulator.load_challenge(document)
    Challenge.objects.select_for_update().get(pk=challenge.pk)
    latest = challenge.versions.aggregate(number=Max("number", default=0))["number"]
    text = encode_json(document)
    challenge.current = version = challenge.versions.create(
        number=latest + 1,
        title=checked.title,
        rig=checked.rig,
        concepts=list(checked.concepts),
        requires=list(checked.requires),
        work=checked.work or "",
        document_text=text,
        digest=digest_of(text),
        published_by=by,
        source=source,
    )
    challenge.save(update_fields=["current"])
    return version


@transaction.atomic
def publish_new(
    document: dict[str, Any],
    owner: User | None,
    *,
    by: User | None = None,
    source: ChallengeVersion | None = None,
) -> ChallengeVersion:
    """A teacher's own challenge or, with no owner, one at the end of the catalogue."""
    slug = f"{slugify(document['title'])[:50] or 'challenge'}-{secrets.token_hex(4)}"
    listing = Listing.PRIVATE if owner else Listing.LISTED
    challenge = Challenge.objects.create(slug=slug, listing=listing, owner=owner)
    return publish(challenge, document | {"slug": slug}, by=by or owner, source=source)


@transaction.atomic
def publish_unlisted(document: dict[str, Any]) -> ChallengeVersion:
    """A challenge that opens only in a context that allows it. Its slug says nothing about it."""
    slug = secrets.token_hex(12)
    challenge = Challenge.objects.create(slug=slug, listing=Listing.SEALED)
    return publish(challenge, document | {"slug": slug})


@transaction.atomic
def load_shipped() -> None:
    """Publishes what is new in this release, except over a challenge that was edited here.

    What is new goes after all that an administrator has arranged, whose positions are their own.
    """
    arranged = Challenge.objects.filter(is_arranged=True)
    after_arranged = arranged.aggregate(last=Max("position", default=0))["last"]
    for slug in shipped_slugs():
        document = shipped_document(slug)
        digest = digest_of(encode_json(document))
        challenge, _created = Challenge.objects.select_for_update().get_or_create(slug=slug)
        is_edited = challenge.current and challenge.current.digest != challenge.shipped_digest
        if digest != challenge.shipped_digest and not is_edited:
            publish(challenge, document)
            challenge.shipped_digest = digest
        if not challenge.is_arranged:
            challenge.unit = document.get("unit", "")
            challenge.position = after_arranged + document.get("position", LAST_POSITION)
        challenge.save(update_fields=["shipped_digest", "unit", "position"])


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
