"""Arranging the catalogue."""

from collections.abc import Callable
from typing import TypeVar

from django.db import transaction

from challenges.catalogue import entries
from challenges.catalogue.course import in_units
from challenges.models import Challenge
from challenges.models.challenge import LAST_POSITION
from challenges.studio.proposals import accept, proposals, set_review

__all__ = [
    "accept",
    "move_challenge",
    "move_unit",
    "proposals",
    "put_in_unit",
    "rename_unit",
    "restore_order",
    "set_review",
]

POSITION_STEP = 10

T = TypeVar("T")
Units = list[list[Challenge]]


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
def restore_order() -> None:
    """Back to the shipped units and order. Other challenges go last, and keep their units."""
    others = entries.catalogue_versions().filter(challenge__shipped_digest="")
    for place, version in enumerate(others):
        Challenge.objects.filter(pk=version.challenge_id).update(position=LAST_POSITION + place)
    Challenge.objects.filter(is_arranged=True).update(is_arranged=False)
    entries.load_shipped()


@transaction.atomic
def _rearrange(change: Callable[[Units], None]) -> None:
    versions = entries.catalogue_versions().select_for_update(of=["challenge"])
    units = [[version.challenge for version in unit] for unit in in_units(versions).values()]
    change(units)
    challenges = [challenge for unit in units for challenge in unit]
    for place, challenge in enumerate(challenges, 1):
        challenge.position, challenge.is_arranged = place * POSITION_STEP, True
    Challenge.objects.bulk_update(challenges, ["unit", "position", "is_arranged"])


def _shift(items: list[T], index: int, step: int) -> None:
    items.insert(max(0, index + step), items.pop(index))
