"""A walker challenge's `world`. Lengths are in the linkage's own units."""

from typing import Annotated, Literal, Self

from pydantic import Discriminator, Field, Tag, model_validator

from simulator.document import Document, Whole
from simulator.rigs.walker.linkage.model import MIN_LENGTH, Label, Length, Linkage, Offset

MAX_TURNS = 20
MAX_FREE_PINS = 8
FURTHEST = 1_000_000

Distance = Annotated[float, Field(ge=MIN_LENGTH, le=FURTHEST)]
PathPoint = Annotated[
    list[Annotated[float, Field(ge=-FURTHEST, le=FURTHEST)]], Field(min_length=2, max_length=2)
]


class Adjustable(Document):
    """A bar or a named offset that a program may set."""

    id: Label
    min: Offset
    max: Offset


class TraceGoal(Document):
    kind: Literal["trace"]
    path: Annotated[list[PathPoint], Field(max_length=360)] = []


class Log(Document):
    at: Distance
    height: Length


class WalkGoal(Document):
    kind: Literal["walk"]
    flag: Distance
    driftwood: Annotated[list[Log], Field(max_length=8)] = []
    # How far the feet reach ahead of the beast's middle, and behind it.
    reach: Length = 70


def _kind_of(goal: object) -> str:
    """Any kind but a walk is reported as a faulty trace, so that it is never quoted."""
    kind = goal.get("kind") if isinstance(goal, dict) else getattr(goal, "kind", None)
    return "walk" if kind == "walk" else "trace"


Goal = Annotated[
    Annotated[TraceGoal, Tag("trace")] | Annotated[WalkGoal, Tag("walk")], Discriminator(_kind_of)
]


class WalkerWorld(Document):
    linkage: Linkage
    adjustable: Annotated[list[Adjustable], Field(max_length=16)] = []
    goal: Goal
    # Both ways count.
    max_turns: Annotated[int, Field(ge=1, le=MAX_TURNS), Whole] = MAX_TURNS
    crank_speed_deg_per_sec: Annotated[float, Field(ge=10, le=720)] = 120
    bar_speed_per_sec: Length = 10

    @model_validator(mode="after")
    def _ranges_fit_the_leg(self) -> Self:
        if len(self.linkage.free) > MAX_FREE_PINS:
            raise ValueError(f"A challenge's leg can have {MAX_FREE_PINS} free pins at most")
        sizes, bars = self.linkage.dimensions, {bar.id for bar in self.linkage.all_bars}
        for bar in self.adjustable:
            size = sizes.pop(bar.id, None)
            if size is None:
                raise ValueError(f"{bar.id} is no bar of this leg, or is adjustable twice")
            if not bar.min <= size <= bar.max:
                raise ValueError(f"The range of {bar.id} must include its length, {size:g}")
            if bar.id in bars and bar.min < MIN_LENGTH:
                raise ValueError(f"Bar {bar.id} cannot be shorter than {MIN_LENGTH}")
        return self
