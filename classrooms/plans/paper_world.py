"""The worlds in which the worksheets' programs run."""

from collections.abc import Iterable
from functools import cache
from typing import Any

import simulator

GROUPS = ("variables", "maths", "sensors", "print", "if", "while", "for", "functions", "lists")
ROOM = {
    "gripper": {"start": [1, 1, 1], "massKg": 2, "speed": 1},
    "furniture": [{"kind": "table", "at": [2, 2.5], "width": 0.8, "depth": 0.6, "height": 0.8}],
    "things": [{"kind": "teddy", "massKg": 1, "at": [2, 1], "goal": None}],
}
# Upright, so that no swing meets the customer.
ARM_POSE = {"shoulder": 90, "elbow": 0}


def paper_document(rig: str, groups: Iterable[str]) -> dict[str, Any]:
    document = simulator.blank_document(rig)
    document["blocks"] = [*document["blocks"], *groups]
    if rig == "cords":
        document["world"] |= ROOM
    else:
        document["blocks"].append("turn-joint")
        for joint in document["world"]["joints"]:
            joint["initialDeg"] = ARM_POSE.get(joint["id"], joint["initialDeg"])
    return document


@cache
def paper_world(rig: str, groups: tuple[str, ...] = GROUPS) -> simulator.Challenge:
    return simulator.load_challenge(paper_document(rig, groups))
