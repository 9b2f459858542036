"""Hair that fans out round Shoulder Roll's axis: the roll picks a place, and the Elbow dips to it.

With the Elbow at -60° the cutter passes over everything here, and at -90° it cuts.
"""

import math
from dataclasses import replace

import numpy as np

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import Hair, Point, crop
from tools.course.arm._chair import VOXEL_SIZE, Chair, Pose
from tools.course.arm._salon import ARM
from tools.course.arm._shapes import ball, between, spike
from tools.course.recipe import Json, Setting

FAN = Chair(
    Pose(shoulder=90, elbow=-60, wrist=0), head=(1.8, 1.6, 0), facing_deg=180, roll_limit_deg=90
)
MOVES = ("set-joint-angle", "turn-joint", "repeat")
MEASURES = (*MOVES, "variables", "maths", "sensors", "print")
# The thinnest whose voxels meet face to face at any slant.
STALK = 0.075

_LOOKS = (
    Customer(skin="#c98e62", cape="#3f6fb5"),
    Customer(skin="#f6d3b3", cape="#f2b134", glasses=True),
    Customer(skin="#6e4529", cape="#e8603c"),
    Customer(skin="#e8b184", cape="#5560c9", freckles=True),
)


def starting(chair: Chair = FAN, **angles: float) -> Chair:
    return replace(chair, start=chair.start._replace(**angles))


def at(roll_deg: float, radius: float) -> Point:
    roll = math.radians(roll_deg)
    above_head = ARM["shoulderHeight"] - FAN.head[1]
    return 0, above_head + radius * math.cos(roll), radius * math.sin(roll)


def ray(roll_deg: float, length: float, thick: float = 0.18, thin: float = STALK) -> Hair:
    return spike(FAN, at(roll_deg, 0.7), at(roll_deg, length), thick, thin)


def pompom(roll_deg: float, length: float = 1.65, size: float = 0.19) -> Hair:
    """Nearly all its hair is in the ball, so it matters little where the stalk is cut."""
    return ray(roll_deg, length, STALK) | ball(FAN, at(roll_deg, length), size)


def half_moon(radius: float, floor: float = 0.05) -> Hair:
    """A flat crest, two voxels thick, from `floor` above the axis."""
    _, y, z = (FAN.sites.voxels * VOXEL_SIZE - at(0, 0)).T
    inside = (np.round(np.hypot(y, z), 9) < radius) & (y > floor)
    return between(FAN.sites.where(inside), -0.05, 0.15)


def queue(
    colour: str, shown: int, *customers: tuple[Hair, Json | None], chair: Chair = FAN
) -> list[Setting]:
    """Each customer's hair and order. Those after the first `shown` are hidden."""
    return [
        Setting(uncut(chair, hair, colour, number), order, hidden=number >= shown)
        for number, (hair, order) in enumerate(customers)
    ]


def uncut(chair: Chair, hair: Hair, colour: str, number: int) -> Json:
    """The world of the queue's customer `number`, with this hair over a short crop."""
    # Each colour starts the queue with someone else, so that the cards differ.
    looks = _LOOKS[(number + int(colour[-1], 16)) % len(_LOOKS)]
    customer = looks.model_copy(update={"hair_color": colour})
    return chair.uncut(hair | crop(chair.scalp, 0.11), customer)
