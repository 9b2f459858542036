"""Arranging the catalogue, and reviewing what teachers propose for it."""

import json
from collections.abc import Callable
from typing import TypeVar

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from challenges import catalogue
from challenges.course import in_units
from challenges.documents import document_text
from challenges.models import Challenge, ChallengeVersion
from common.errors import Rejection

# Leaves room between neighbours for the challenges of a later release.
POSITION_STEP = 10

T = TypeVar("T")
Units = list[list[Challenge]]


def proposals() -> QuerySet[ChallengeVersion]:
    return catalogue.current_versions().filter(challenge__review=Challenge.Review.WAITING)


def set_review(challenge: Challenge, review: str, note: str = "") -> None:
    challenge.review, challenge.review_note = review, note
    challenge.save(update_fields=["review", "review_note"])


@transaction.atomic
def accept(version: ChallengeVersion) -> ChallengeVersion:
    """Lists a copy, so that the author's later edits do not reach everyone unreviewed."""
    waiting = Challenge.objects.filter(pk=version.challenge_id, review=Challenge.Review.WAITING)
    if not waiting.filter(current=version).update(review=Challenge.Review.ACCEPTED):
        message = _("This proposal has changed since you opened it. Look at it again.")
        raise Rejection("proposal-changed", message, status=409)
    return catalogue.publish_new(json.loads(document_text(version)), None)


def move_challenge(challenge: Challenge, step: int) -> None:
    """Up (-1) or down (1) within its unit."""

    def move(units: Units) -> None:
        for unit in units:
            if challenge in unit:
                _shift(unit, unit.index(challenge), step)

    _rearrange(move)


def move_unit(member: Challenge, step: int) -> None:
    _rearrange(lambda units: _shift(units, [member in unit for unit in units].index(True), step))


def put_in_unit(challenge: Challenge, title: str) -> None:
    """At the unit's end. A new unit goes at the end of the course."""

    def put(units: Units) -> None:
        if title != challenge.unit:
            units[:] = [[other for other in unit if other != challenge] for unit in units]
            challenge.unit = title
            units.append([challenge])

    _rearrange(put)


def rename_unit(member: Challenge, title: str) -> None:
    def rename(units: Units) -> None:
        for challenge in next(unit for unit in units if member in unit):
            challenge.unit = title

    _rearrange(rename)


@transaction.atomic
def _rearrange(change: Callable[[Units], None]) -> None:
    versions = catalogue.catalogue_versions().select_for_update(of=["challenge"])
    units = [[version.challenge for version in unit] for unit in in_units(versions).values()]
    change(units)
    challenges = [challenge for unit in units for challenge in unit]
    for place, challenge in enumerate(challenges, 1):
        challenge.position, challenge.is_arranged = place * POSITION_STEP, True
    Challenge.objects.bulk_update(challenges, ["unit", "position", "is_arranged"])


def _shift(items: list[T], index: int, step: int) -> None:
    items.insert(max(0, index + step), items.pop(index))
