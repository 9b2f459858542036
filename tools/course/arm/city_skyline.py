"""A list gives each tower's height, and the list's length says where the row begins."""

import numpy as np

from simulator.rigs.arm.presets import Hair
from tools.course import units
from tools.course.arm._blocks import ELBOW, YAW, set_to
from tools.course.arm._chair import VOXEL_SIZE, Chair, Pose
from tools.course.arm._fan import (
    MEASURES,
    queue,
)
from tools.course.arm._shapes import below
from tools.course.recipe import Json, Note, SensingRecipe, Slip

CHAIR = Chair(
    Pose(shoulder=45, elbow=-15, wrist=0), head=(2.8, 1.15, 0), facing_deg=180, tool_radius=0.1
)
STARTER = """
    floors = order("floors")
    height = floors[0]
    set_joint("elbow", -60 + 5 * height)
    set_joint("elbow", -15)
"""
REFERENCE = """
    floors = order("floors")
    yaw = -3 * (len(floors) - 1)
    for height in floors:
        set_joint("baseYaw", yaw)
        set_joint("elbow", -60 + 5 * height)
        set_joint("elbow", -15)
        yaw += 6
"""


def customer(floors: list[int]) -> tuple[Hair, Json]:
    """A wall of hair, which narrows to the head below the lowest roof."""
    x, y, z = (CHAIR.sites.voxels * VOXEL_SIZE).T
    half_width = np.minimum(0.15 * len(floors), y - 0.2)
    flat = (np.round(np.abs(z) - half_width, 9) < 0) & (y < 2.05) & (np.abs(x + 0.05) < 0.1)
    wall = CHAIR.sites.where(flat)
    dips = [
        move
        for tower in range(len(floors))
        for move in (
            set_to(YAW, 6 * tower - 3 * (len(floors) - 1)),
            set_to(ELBOW, -55),
            set_to(ELBOW, -15),
        )
    ]
    # Hair that no dip can reach would be left standing in slivers between the roofs.
    return CHAIR.cut_by(dips, wall) | below(wall, 1.15), {"floors": floors}


def build() -> SensingRecipe:
    cities = (
        [2, 5, 3, 6, 1],
        [4, 1, 6],
        [1, 3, 6, 2, 5, 3],
        [3, 3, 1, 5],
        [2, 4, 1, 6, 1, 4, 2],
        [6, 2, 4, 4, 1],
        [5, 2],
    )
    return SensingRecipe(
        title="City Skyline",
        unit=units.LISTS,
        position=980,
        brief=(
            "Carve a city! The order lists each tower's floors, from the lowest Base Yaw to the "
            "highest. Towers are 6° apart, and the **middle** of the row is at 0°. These blocks "
            "cut one roof, but in the wrong place."
        ),
        hints=[
            "Start with world 1. Its five towers are at -12°, -6°, 0°, 6° and 12°. Go through the "
            "list, and keep the angle in a variable.",
            "For each height in the list: set Base Yaw, dip, lift, then add 6 to the angle. The "
            "loop now sets “height” for you.",
            "Three towers start at -6°, and five at -12°. Any row starts at -3 × (length of the "
            "list - 1).",
        ],
        blocks=[*MEASURES, "if", "while", "for", "functions", "lists"],
        starter=STARTER,
        reference=REFERENCE,
        settings=queue("#4a5a8f", 3, *map(customer, cities), chair=CHAIR),
        concepts=["lists", "for", "variables"],
        requires=["lists"],
        lazy={
            "a blind sweep": """
                set_joint("baseYaw", -25)
                set_joint("elbow", -35)
                set_joint("baseYaw", 25)
            """,
            "always five towers": REFERENCE.replace("len(floors)", "5"),
        },
        slips=[
            Slip(
                REFERENCE.replace("len(floors)", "5"),
                "Five towers come out right, but other cities are off to one side. The first "
                "angle depends on the length of the list.",
            ),
            Slip(
                REFERENCE.replace("(len(floors) - 1)", "len(floors)"),
                "Every roof is half a tower to one side. Five towers have only four steps between "
                "them.",
            ),
            Slip(
                REFERENCE.replace("5 * height", "5 * floors[0]"),
                "Every tower is as tall as the first. Each pass needs its own item of the list.",
            ),
        ],
        note=Note(
            aim=(
                "A list can describe a whole shape. Both its items and its length steer the "
                "program."
            ),
            mistakes=[
                "Starting every city at -12°.",
                "Counting towers where the steps between them are wanted: there is one fewer.",
                "Swinging on with the cutter down, which slices through a taller neighbour.",
            ],
            question="How would you cut the same city in a mirror, without changing the list?",
        ),
    )
