"""The room and what is in it. Z is up, and the origin is on the floor under anchor A."""

from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer, model_validator

from simulator.document import Coordinate, Document, Point
from simulator.rigs.cords.tension import Room
from simulator.wording import Words, gettext_noop, say

Triple = tuple[float, float, float]

# A thing is a cube of this side. The gripper is as wide, and hangs below the cords' knot.
SIDE = 0.2
GRIPPER_HEIGHT = 0.1
# From the knot down to the underside of a held thing.
HANG = GRIPPER_HEIGHT + SIDE
CORD_RADIUS = 0.01
# How far sideways the gripper reaches, and how near to its place a thing must stand.
NEAR = 0.15
# The most that a thing is lifted into the gripper, or may fall from it.
GAP = 0.2
# Solids that overlap by less only touch, as a thing does the table that it stands on.
TOUCH = 1e-6

FurnitureKind = Literal["table", "shelf", "drawers", "bed", "chest"]
ThingKind = Literal["teddy", "ball", "books", "duck", "plant", "robot", "weight"]
FloorPoint = Annotated[list[Coordinate], Field(min_length=2, max_length=2)]

_NAMES = {
    "table": gettext_noop("the table"),
    "shelf": gettext_noop("the shelf"),
    "drawers": gettext_noop("the drawers"),
    "bed": gettext_noop("the bed"),
    "chest": gettext_noop("the toy chest"),
    "teddy": gettext_noop("teddy {number}"),
    "ball": gettext_noop("ball {number}"),
    "books": gettext_noop("book pile {number}"),
    "duck": gettext_noop("duck {number}"),
    "plant": gettext_noop("plant {number}"),
    "robot": gettext_noop("toy robot {number}"),
    "weight": gettext_noop("weight {number}"),
}


class Box(NamedTuple):
    low: Triple
    high: Triple

    def is_under(self, x: float, y: float) -> bool:
        """Whether a thing centred there overlaps this box, seen from above."""
        low, high, half = self.low, self.high, SIDE / 2 - TOUCH
        return low[0] - half < x < high[0] + half and low[1] - half < y < high[1] + half


def thing_box(base: Triple) -> Box:
    x, y, z = base
    return Box((x - SIDE / 2, y - SIDE / 2, z), (x + SIDE / 2, y + SIDE / 2, z + SIDE))


class RoomSize(Document):
    width: Annotated[float, Field(ge=2, le=8)] = 4.0
    depth: Annotated[float, Field(ge=2, le=8)] = 3.0
    height: Annotated[float, Field(ge=2, le=5)] = 3.0


class Gripper(Document):
    start: Point
    mass_kg: Annotated[float, Field(ge=0.1, le=50)] = 2.0
    # Metres a second.
    speed: Annotated[float, Field(ge=0.1, le=3)] = 1.0


class Furniture(Document):
    """A solid box on the floor, centred on `at`."""

    kind: FurnitureKind
    at: FloorPoint
    width: Annotated[float, Field(ge=0.2, le=8)]
    depth: Annotated[float, Field(ge=0.2, le=8)]
    height: Annotated[float, Field(ge=0.2, le=5)]

    @property
    def box(self) -> Box:
        (x, y), across, along = self.at, self.width / 2, self.depth / 2
        return Box((x - across, y - along, 0.0), (x + across, y + along, self.height))

    @property
    def name(self) -> Words:
        return say(_NAMES[self.kind])


class Thing(Document):
    kind: ThingKind
    mass_kg: Annotated[float, Field(ge=0.01, le=200)] = 1.0
    at: FloorPoint
    # Where it belongs. A thing with no goal should be left alone.
    goal: FloorPoint | None = None


class CordsWorld(Document):
    room: RoomSize = RoomSize()
    limit_n: Annotated[float, Field(ge=10, le=5000)] = 200.0
    gripper: Gripper
    furniture: Annotated[list[Furniture], Field(max_length=12)] = []
    things: Annotated[list[Thing], Field(max_length=12)]
    # Otherwise the studio takes the goals from where the reference leaves the things.
    goals_by_hand: bool = False
    # The points of completion lost for each grip that picks nothing up.
    empty_grip_cost: Annotated[float, Field(ge=0, le=100)] | None = None
    # How far below the knot `height_below` and `thing_below` see. Otherwise, to the floor.
    sensor_range: Annotated[float, Field(ge=0.1, le=5)] | None = None

    @model_serializer(mode="wrap")
    def _without_unused_rules(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {key: value for key, value in serialize(self).items() if value is not None}

    @property
    def size(self) -> Room:
        return Room(self.room.width, self.room.depth, self.room.height)

    @property
    def reach(self) -> Box:
        """Where the knot may be: the gripper and its load then stay inside the room."""
        width, depth, height = self.size
        far = (round(width - SIDE / 2, 9), round(depth - SIDE / 2, 9), round(height - 0.1, 9))
        return Box((SIDE / 2, SIDE / 2, round(HANG, 9)), far)

    def surface_at(self, x: float, y: float) -> float:
        """The height of the floor or furniture on which a thing would stand there."""
        return max((f.height for f in self.furniture if f.box.is_under(x, y)), default=0.0)

    def name_of(self, thing: int) -> Words:
        return say(_NAMES[self.things[thing].kind], number=thing + 1)

    @model_validator(mode="after")
    def _fits_the_room(self) -> Self:
        low, high = self.reach
        if not all(a <= at <= b for a, at, b in zip(low, self.gripper.start, high, strict=True)):
            raise ValueError("The gripper starts outside the room, or too near its edge")
        for number, piece in enumerate(self.furniture, 1):
            if any(
                at > side + TOUCH for at, side in zip(piece.box.high, self.size, strict=True)
            ) or (min(piece.box.low) < -TOUCH):
                raise ValueError(f"Furniture {number} ({piece.kind}) sticks out of the room")
        for number, thing in enumerate(self.things, 1):
            for x, y in filter(None, (thing.at, thing.goal)):
                inside = low[0] <= x <= high[0] and low[1] <= y <= high[1]
                if not inside or self.surface_at(x, y) + HANG > high[2] + TOUCH:
                    raise ValueError(f"The gripper cannot reach thing {number} or its place")
            if thing.goal and is_near(thing.at, thing.goal):
                raise ValueError(f"Thing {number} already stands in its place")
            footprint = thing_box((thing.at[0], thing.at[1], 0))
            for other, earlier in enumerate(self.things[: number - 1], 1):
                if footprint.is_under(*earlier.at):
                    raise ValueError(f"Things {other} and {number} overlap")
        return self


def is_near(one: Triple | list[float], other: Triple | list[float]) -> bool:
    """Seen from above."""
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2 <= (NEAR + TOUCH) ** 2
