"""Making walker challenges to order."""

import copy
import math
from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from simulator.authoring.hooks import Author, Json
from simulator.rigs.walker.commands import SET_BAR_LENGTH, TURN_CRANK
from simulator.rigs.walker.leg import Leg
from simulator.rigs.walker.linkage import PRESETS, Linkage
from simulator.rigs.walker.overlap import overlap
from simulator.rigs.walker.world import FURTHEST, MAX_TURNS, WalkGoal
from simulator.wording import challenge_text, gettext_noop

BLOCKS = (SET_BAR_LENGTH, TURN_CRANK, "repeat", "wait")
_SIZES = (
    *("length", "x", "y", "min", "max"),
    *("flag", "reach", "stopWithin", "at", "height", "room", "wall", "amount", "perStart"),
)
_OTHER_WORLDS = 24
_LOG_SCALES = (0.4, 0.5, 0.6, 0.8, 1.3, 1.7, 2.2, 3)
_SCALES = (0.6, 0.65, 0.7, 0.75, 0.8, 1.2, 1.25, 1.3, 1.35, 1.4, 1.5, 1.6)
# A surprise's leg overlaps its target by this much before it is changed: near, yet no star.
_SURPRISE_OVERLAP = (15, 48)


def set_length(bar: str, length: float) -> Json:
    return {"type": SET_BAR_LENGTH, "barId": bar, "length": length}


def turn(by_deg: float = 360) -> Json:
    return {"type": TURN_CRANK, "byDeg": by_deg}


def make_world(linkage: Linkage, ranges: Mapping[str, tuple[float, float]], **more: Any) -> Json:
    adjustable = [{"id": bar, "min": low, "max": high} for bar, (low, high) in ranges.items()]
    goal = {"kind": "trace", "path": []}
    return {"linkage": linkage.to_json(), "adjustable": adjustable, "goal": goal, **more}


class WalkerAuthor(Author):
    title = gettext_noop("The Strandbeest")

    def blank(self) -> Json:
        ranges = {"m": (8, 18), "h": (55, 75), "i": (40, 60)}
        return {"blocks": list(BLOCKS), "world": make_world(PRESETS["jansen"], ranges)}

    def without_aims(self, world: Json) -> Json:
        """The flag stays, as a landmark that a sensor can find."""
        goal = world.get("goal")
        if not isinstance(goal, dict):
            return world
        aims = ("path", "stopWithin", "andBack")
        return world | {"goal": {key: value for key, value in goal.items() if key not in aims}}

    def first_free_world(self) -> Json:
        return dict(self.blank()["world"], goal={"kind": "walk", "flag": 480})

    def with_target(self, world: Json, result: Mapping[str, Any]) -> Json:
        """A flag that the result reaches stays; any other moves to where the beast stopped.

        Among several worlds every flag stays, since the flags are what sets them apart.
        """
        goal = world["goal"]
        if goal["kind"] == "trace":
            return world | {"goal": goal | {"path": result["trace"]}}
        walked = math.floor(result["distance"])
        is_reached = WalkGoal.model_validate(goal).completion_at(result["distance"]) == 100
        if (
            is_reached
            or goal.get("andBack")
            or "worlds" in result
            or walked <= (goal.get("stopWithin") or 0)
        ):
            return world
        return world | {"goal": goal | {"flag": walked}}

    def variants(self, document: Json, rng: Random) -> Iterator[Json]:
        """The whole world at another size, so that each lesson holds with other numbers."""
        for scale in rng.sample(_SCALES, len(_SCALES)):
            changed = copy.deepcopy(
                {key: document[key] for key in ("world", "reference", "starter")}
            )
            _scale_world(changed["world"], scale)
            ranges = {bar["id"]: bar for bar in changed["world"].get("adjustable", [])}
            is_traced = changed["world"]["goal"]["kind"] == "trace"
            for key in ("reference", "starter"):
                for node in _settings(changed[key]["nodes"]):
                    bar = ranges[node["barId"]]
                    # A nudge keeps the new answer from being the old one times the scale.
                    nudge = rng.uniform(-0.1, 0.1) if is_traced and key == "reference" else 0
                    length = node["length"] * scale + nudge * (bar["max"] - bar["min"])
                    node["length"] = min(max(round(length, 1), bar["min"]), bar["max"])
            if not is_traced and not any(_settings(changed["reference"]["nodes"])):
                _walk_further(changed, rng.choice((2, 3)))
            yield changed

    def other_worlds(self, world: Json, rng: Random) -> Iterator[Json]:
        """The flag and the logs move, and the logs change height. A footpath's leg is bent."""
        goal = world["goal"]
        for n in range(_OTHER_WORLDS):
            if goal["kind"] == "walk" and n % 3 == 2:
                yield world | {"goal": _reordered_beach(goal, rng)}
            elif goal["kind"] == "walk":
                yield world | {"goal": _other_beach(goal, rng)}
            elif world["adjustable"]:
                bar = rng.choice(world["adjustable"])
                length = round(rng.uniform(bar["min"], bar["max"]), 1)
                bent = Linkage.model_validate(world["linkage"]).resized({bar["id"]: length})
                yield world | {"linkage": bent.to_json()}

    def surprises(self, rng: Random) -> Iterator[Json]:
        plain = Leg(PRESETS["jansen"], ())
        sizes = plain.linkage.dimensions
        for _ in range(60):
            middles = {bar: round(sizes[bar]) for bar in rng.sample("bcdfhijk", 2)}
            answer = {
                bar: size + rng.choice((-4, -3, -2, 2, 3, 4)) for bar, size in middles.items()
            }
            leg = Leg(plain.linkage.resized(answer), ())
            low, high = _SURPRISE_OVERLAP
            if leg.gait and low < overlap(leg.trace(0, 360), plain.trace(0, 360)) < high:
                ranges = {bar: (size - 5, size + 5) for bar, size in middles.items()}
                first = [set_length(bar, sizes[bar]) for bar in answer]
                yield {
                    "title": challenge_text("Mystery Footprint"),
                    "brief": challenge_text(
                        "Another beast left this footpath. Find the two lengths that draw it."
                    ),
                    "hints": [
                        challenge_text(
                            "Both are whole numbers. Change one at a time, and press Test."
                        )
                    ],
                    "blocks": list(BLOCKS),
                    "world": make_world(plain.linkage, ranges),
                    "starter": {"nodes": [*first, turn()]},
                    "reference": {
                        "nodes": [*(set_length(*pair) for pair in answer.items()), turn()]
                    },
                }


def _reordered_beach(goal: Json, rng: Random) -> Json:
    """The obstacles change places, which keeps the gaps and the air that a program counts on."""
    kinds = [kind for kind in ("driftwood", "overhangs") if goal.get(kind)]
    places = [each["at"] for kind in kinds for each in goal[kind]]
    rng.shuffle(places)
    return goal | {kind: [each | {"at": places.pop()} for each in goal[kind]] for kind in kinds}


def _other_beach(goal: Json, rng: Random) -> Json:
    def times(size: float, factor: float) -> float:
        return round(size * factor) if size >= 10 else round(size * factor, 2)

    stretch = rng.choice((0.5, 0.6, 0.7, 0.8, 0.9, 1.2, 1.3, 1.4, 1.5, 1.7))
    logs = [
        {"at": times(log["at"], stretch), "height": times(log["height"], rng.choice(_LOG_SCALES))}
        for log in goal["driftwood"]
    ]
    moved = {"flag": times(goal["flag"], stretch), "driftwood": logs}
    if overhangs := goal.get("overhangs"):
        moved["overhangs"] = [each | {"at": times(each["at"], stretch)} for each in overhangs]
    if air := goal.get("air"):
        moved["air"] = air | {"amount": times(air["amount"], stretch)}
    return goal | moved


def _settings(nodes: list[Json]) -> Iterator[Json]:
    for node in nodes:
        if node["type"] == SET_BAR_LENGTH:
            yield node
        elif node["type"] == "repeat":
            yield from _settings(node["body"])


def _scale_world(world: Json, scale: float) -> None:
    linkage, goal = world["linkage"], world["goal"]
    parts = [linkage["crank"], *linkage["bars"], *linkage["fixed"], *world.get("adjustable", [])]
    if goal["kind"] == "walk":
        goal.setdefault("reach", 70)
        parts += [
            goal,
            *goal.get("driftwood", []),
            *goal.get("overhangs", []),
            goal.get("air") or {},
        ]
    for part in parts:
        for key in _SIZES:
            if part.get(key) is not None:
                part[key] = round(part[key] * scale, 3)


def _walk_further(changed: Json, times: int) -> None:
    """With no length to find, only a longer walk gives another answer."""
    nodes = changed["reference"]["nodes"]
    if len(nodes) == 1 and nodes[0]["type"] == "repeat":
        nodes[0]["count"] *= times
    else:
        changed["reference"]["nodes"] = [{"type": "repeat", "count": times, "body": nodes}]
    changed["world"]["goal"]["flag"] = FURTHEST
    changed["world"]["maxTurns"] = MAX_TURNS


AUTHOR = WalkerAuthor()
