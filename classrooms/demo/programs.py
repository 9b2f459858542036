"""Programs such as a class might write, made by spoiling a challenge's reference."""

import json
from random import Random
from typing import Any

import simulator
from challenges.catalogue.documents import loaded
from challenges.models import ChallengeVersion

Node = dict[str, Any]
SEARCH_TRIES = 40
SLIPS = 3


def reference_of(version: ChallengeVersion) -> list[Node]:
    challenge = loaded(version)
    reference = challenge.reference or {"nodes": []}
    if "nodes" in reference:
        return list(reference["nodes"])
    faces = simulator.faces_of(reference, challenge.vocabulary)
    return faces["nodes"] if faces else []


class ProgramMaker:
    """It knows no rig: it shortens the reference and changes the numbers in it."""

    def __init__(self, version: ChallengeVersion, random: Random) -> None:
        self._challenge, self._random = loaded(version), random
        self._reference = reference_of(version)
        spoiled = (self._changed(self._reference, spread=2) for _ in range(SEARCH_TRIES))
        refused = [nodes for nodes in spoiled if self._outcome(nodes) == "refused"]
        # Only a few, since a class makes the same mistakes.
        self._slips = refused[:SLIPS]

    @property
    def can_be_refused(self) -> bool:
        return bool(self._slips)

    def effort(self, share: float) -> list[Node]:
        """A run that finishes, having got about this share (0 to 1) of the way."""
        start = self._reference[: max(1, round(share * len(self._reference)))]
        for _ in range(SEARCH_TRIES):
            nodes = self._changed(self._changed(start, spread=0.2), spread=0.4 * (1.1 - share))
            if self._outcome(nodes) == "completed":
                return nodes
        return start

    def slip(self) -> list[Node]:
        """A run that is refused, if the challenge has a way to be."""
        if not self._slips:
            return self.effort(0.2)
        slip = self._random.choice(self._slips)
        own = self._changed(slip, spread=0.2)
        return own if self._outcome(own) == "refused" else slip

    def _changed(self, nodes: list[Node], spread: float) -> list[Node]:
        copy: list[Node] = json.loads(json.dumps(nodes))
        node = self._random.choice(copy)
        while node.get("body"):
            node = self._random.choice(node["body"])
        if keys := [key for key, value in node.items() if type(value) in (int, float)]:
            key = self._random.choice(keys)
            changed = node[key] * (1 + self._random.uniform(-spread, spread))
            node[key] = round(changed) if abs(node[key]) >= 5 else round(changed, 2)
        return copy

    def _outcome(self, nodes: list[Node]) -> str:
        return str(simulator.replay(self._challenge, {"nodes": nodes}).to_json()["outcome"])
