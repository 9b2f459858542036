"""The ideas that a challenge teaches, and which of them a run shows."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, get_args

from simulator.language.program import Block
from simulator.language.running.session import Evidence
from simulator.rig import Call

Concept = Literal[
    "sequence",
    "coordinates",
    "repeat",
    "variables",
    "if",
    "while",
    "for",
    "functions",
    "lists",
    "sensors",
    "feedback",
    "debugging",
]
CONCEPTS: tuple[Concept, ...] = get_args(Concept)


def evidence_in(
    steps: Sequence[Block], calls: Mapping[str, Call], is_fixed: bool
) -> list[Evidence]:
    """What the commands that were carried out show by themselves."""
    distinct = {step.number: step.node["type"] for step in steps}
    shown: list[Evidence] = ["sequence"] if len(distinct) > 1 else []
    for kind in set(distinct.values()):
        if kind in calls and calls[kind].keys == ("x", "y", "z"):
            shown.append("coordinates")
    # A fixed program is unrolled and not interpreted, so nothing else notes its loops.
    return [*shown, "repeat"] if is_fixed and len(distinct) < len(steps) else shown


def concepts_shown(evidence: Iterable[Evidence]) -> list[str]:
    """Given every world's evidence together, since a branch may go one way in each.

    >>> concepts_shown(["while", (0, True), (1, False)]), concepts_shown([(0, True), (0, False)])
    (['while'], ['if'])
    """
    found = set(evidence)
    if any(isinstance(way, tuple) and (way[0], not way[1]) in found for way in found):
        found.add("if")
    return [concept for concept in CONCEPTS if concept in found]
