"""Turning a command's node into what a rig carries out."""

from typing import Any

from simulator.language.fields import read_number
from simulator.language.limits import MAX_WAIT_MS
from simulator.language.program import Node, RigCommand, Wait
from simulator.rig import Rig
from simulator.wording import gettext_noop, say

_THE_WAIT = say(gettext_noop("The wait"))


def read_command(rig: Rig[Any, Any], node: Node) -> Wait | RigCommand:
    """Raises BadBlock. The node's values are written out, or already worked out."""
    if node["type"] == "wait":
        return Wait(read_number(node.get("durationMs"), 0, MAX_WAIT_MS, _THE_WAIT, " ms"))
    command: RigCommand = rig.read_block(node["type"], node)
    return command
