"""The worlds in which the worksheets' programs run."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import simulator

GROUPS = ("variables", "maths", "sensors", "print", "if", "while", "for", "functions", "lists")
# By rig, what differs from its blank challenge: a few things to find, or a pose clear of them all.
_SETTINGS = json.loads(Path(__file__).with_name("paper_worlds.json").read_bytes())
USUAL_RIG: str = _SETTINGS["usual"]


def paper_document(rig: str, groups: Iterable[str]) -> dict[str, Any]:
    document, setting = simulator.blank_document(rig), _SETTINGS["rigs"][rig]
    document["blocks"] = [*document["blocks"], *groups, *setting["blocks"]]
    document["world"] |= setting["world"]
    return document


@cache
def paper_world(rig: str, groups: tuple[str, ...] = GROUPS) -> simulator.Challenge:
    return simulator.load_challenge(paper_document(rig, groups))
