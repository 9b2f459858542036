"""A walker challenge's `world`. Lengths are in the linkage's own units."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    Discriminator,
    Field,
    SerializerFunctionWrapHandler,
    Tag,
    model_serializer,
    model_validator,
)

from simulator.document import Document, Whole
from simulator.rigs.walker.linkage.model import MIN_LENGTH, Label, Length, Linkage, Offset

MAX_TURNS = 20
MAX_FREE_PINS = 8
FURTHEST = 1_000_000
# The completion just outside a stopping zone, which must not pass.
_NEAR_MISS = 80
# The completion at the flag of a walk there and back, which must earn no star.
_HALF_WAY = 40
_FIRST_KEYS = ("kind", "flag", "driftwood", "reach")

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


class Overhang(Document):
    at: Distance
    # The highest lift that passes under it, since the sails ride up with the step.
    room: Length


class Air(Document):
    """The bottles that drive the beast. A whole turn uses as much as the foot lifts."""

    amount: Distance
    # What each turn command uses besides, however small its angle.
    per_start: Annotated[float, Field(ge=0, le=FURTHEST)] = 0


class WalkGoal(Document):
    kind: Literal["walk"]
    flag: Distance
    driftwood: Annotated[list[Log], Field(max_length=8)] = []
    # How far the feet reach ahead of the beast's middle, and behind it.
    reach: Length = 70
    # The beast must end no further than this from the flag. Without it, any way past will do.
    stop_within: Length | None = None
    overhangs: Annotated[list[Overhang], Field(max_length=8)] = []
    air: Air | None = None
    # How far past the flag the beast can go before it bumps into a wall.
    wall: Distance | None = None
    # The share of every step that soft sand takes. No sensor reads it.
    slip: Annotated[float, Field(ge=0, le=0.9)] = 0
    # It must reach the flag's zone, and end in one of the same size round the start.
    and_back: bool = False

    @model_validator(mode="after")
    def _zone_is_ahead(self) -> Self:
        if self.stop_within is not None and self.stop_within >= self.flag:
            raise ValueError("The beast must start outside the stopping zone")
        if self.and_back and (self.stop_within is None or 2 * self.stop_within >= self.flag):
            raise ValueError("A walk there and back needs two stopping zones that do not meet")
        return self

    @model_serializer(mode="wrap")
    def _without_unused_rules(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {key: value for key, value in dump(self).items() if value or key in _FIRST_KEYS}

    def is_homeward(self, furthest: float) -> bool:
        """Whether a walk there and back has been there."""
        return self.and_back and furthest >= self.flag - (self.stop_within or 0)

    def completion_at(self, distance: float, furthest: float = 0) -> float:
        if self.stop_within is None:
            return 100 * min(max(distance / self.flag, 0.0), 1.0)
        if self.is_homeward(max(distance, furthest)):
            aim, least, most = 0.0, _HALF_WAY, _NEAR_MISS
        else:
            aim, least, most = self.flag, 0, _HALF_WAY if self.and_back else _NEAR_MISS
        miss = abs(distance - aim) - self.stop_within
        if miss <= 0:
            return 100.0
        return least + (most - least) * max(1 - miss / (self.flag - self.stop_within), 0.0)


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
