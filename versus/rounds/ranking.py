"""The order of a round's players. Pure: it needs no database."""

from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum
from typing import NamedTuple
from uuid import UUID

from simulator.protocol import Result


class Group(IntEnum):
    FINISHED = 0
    REFUSED = 1
    OTHER = 2
    ABSENT = 3


class RankKey(NamedTuple):
    """Smaller is better. Equal keys are a tie."""

    group: Group
    first: float = 0
    second: float = 0
    arrival: float = 0

    @property
    def counts(self) -> bool:
        """Whether the program beat doing nothing."""
        return self.group <= Group.REFUSED


@dataclass(frozen=True)
class Entry:
    """One submission."""

    arrived_at: datetime
    # None if it could not be scored.
    result: Result | None
    # None once its owner has been deleted.
    attempt_id: UUID | None = None


def rank_key(entry: Entry | None, *, completion_first: bool) -> RankKey:
    if entry is None:
        return RankKey(Group.ABSENT)
    result, arrival = entry.result, entry.arrived_at.timestamp()
    if result is None or not result["beatsIdle"]:
        return RankKey(Group.OTHER, arrival=arrival)
    score = result["score"]
    if score is None:
        return RankKey(Group.REFUSED, -result["completion"], arrival=arrival)
    if completion_first:
        return RankKey(Group.FINISHED, -result["completion"], -score["final"], arrival)
    return RankKey(Group.FINISHED, -score["final"], arrival=arrival)
