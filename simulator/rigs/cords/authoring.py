"""Making untidy rooms to order."""

import re
from collections.abc import Iterator, Mapping
from itertools import cycle, product
from random import Random
from typing import Any, NamedTuple

from simulator.authoring.hooks import SIDES, Author, Json
from simulator.rigs.cords.commands import MOVE_BY, MOVE_TO
from simulator.rigs.cords.rooms import (
    BLOCKS,
    grip,
    in_full,
    make_world,
    move_to,
    piece,
    release,
    thing,
)
from simulator.rigs.cords.world import GAP, HANG, is_near
from simulator.wording import challenge_text, gettext_noop

_CANDIDATES = 36
_MASSES = (0.25, 0.5, 2, 3, 4, 6)
_HEIGHTS = (0.6, 0.8, 1.2, 1.4, 1.6)
_WIDTHS = (1.2, 1.4)
_TOYS = ("teddy", "ball", "books", "duck", "plant", "robot")


class _Axis(NamedTuple):
    """How a variant differs along x or y: the room may be mirrored, and grows by `shift`."""

    side: float
    mirrored: bool
    shift: float

    def place(self, at: float) -> float:
        return round((self.side - at if self.mirrored else at) + self.shift, 9)

    def offset(self, by: float) -> float:
        return 0 - by if self.mirrored else by


class CordsAuthor(Author):
    title = gettext_noop("The four-cord gripper")

    def blank(self) -> Json:
        furniture = [
            piece("bed", (3.4, 2.1), 1.2, 1.8, 0.5),
            piece("table", (0.6, 2.6), 1.2, 0.8, 0.7),
        ]
        things = [thing("teddy", (1, 1)), thing("ball", (2.5, 0.5))]
        return {"blocks": list(BLOCKS), "world": make_world(furniture, things)}

    def without_target(self, world: Json) -> Json:
        things = world.get("things")
        if world.get("goalsByHand") is True or not isinstance(things, list):
            return world
        return world | {
            "things": [t | {"goal": None} if isinstance(t, dict) else t for t in things]
        }

    def without_aims(self, world: Json) -> Json:
        return self.without_target(world | {"goalsByHand": False, "emptyGripCost": None})

    def with_target(self, world: Json, result: Mapping[str, Any]) -> Json:
        if world.get("goalsByHand"):
            return world
        things = [
            each | {"goal": None if is_near(each["at"], base) else base[:2]}
            for each, base in zip(world["things"], result["things"], strict=True)
        ]
        return world | {"things": things}

    def variants(self, document: Json, rng: Random) -> Iterator[Json]:
        room, shifts = in_full(document["world"])["room"], (0, 0.1, 0.2, 0.3)
        choices = list(product((False, True), shifts, (False, True), shifts))
        rng.shuffle(choices)
        # A room that neither turns nor grows is the old one.
        for choice in [choice for choice in choices if any(choice)][:_CANDIDATES]:
            x, y = _Axis(room["width"], *choice[:2]), _Axis(room["depth"], *choice[2:])
            programs = {
                key: {"nodes": _moved_nodes(document[key]["nodes"], x, y)}
                for key in ("reference", "starter")
            }
            yield programs | {"world": _moved_world(in_full(document["world"]), x, y)}

    def is_outdated_by_variants(self, text: str) -> bool:
        """Heights, masses and distances stay as they are."""
        return bool(re.search(r"\b[xy]\W*(is |of )?-?\d", text) or SIDES.search(text))

    def other_worlds(self, world: Json, rng: Random) -> Iterator[Json]:
        """By turns: other places, masses, furniture, kinds, start or room, or one thing fewer."""
        things, furniture, gripper = world["things"], world["furniture"], world["gripper"]
        # Each thing takes every mass in turn, or chance might never cross a program's threshold.
        masses = [cycle(rng.sample(_MASSES, len(_MASSES))) for _ in things]
        for _ in range(_CANDIDATES // 7):
            yield world | {"things": [_nudged(each, world["room"], rng) for each in things]}
            weighed = zip(things, map(next, masses), strict=True)
            yield world | {"things": [_scaled(each, "massKg", (by,), rng) for each, by in weighed]}
            yield world | {"furniture": [_scaled(f, "height", _HEIGHTS, rng) for f in furniture]}
            # A shuffle might leave them as they are.
            cut = rng.randrange(1, max(2, len(things)))
            swapped = zip(things, things[cut:] + things[:cut], strict=True)
            yield world | {"things": [each | {"kind": other["kind"]} for each, other in swapped]}
            *spot, z = gripper["start"]
            start = [*_nudged({"at": spot}, world["room"], rng)["at"], z]
            yield world | {"gripper": gripper | {"start": start}}
            side = rng.choice(("width", "depth"))
            yield world | {"room": _scaled(world["room"], side, _WIDTHS, rng)}
            if len(things) > 1:
                gone = rng.choice(things)
                yield world | {"things": [each for each in things if each is not gone]}

    def surprises(self, rng: Random) -> Iterator[Json]:
        return (_surprise(rng) for _ in range(_CANDIDATES))


def _nudged(each: Json, room: Json, rng: Random) -> Json:
    at = [
        round(min(max(along + rng.choice((-1, -0.5, 0, 0.5, 1)), 0.5), room[side] - 0.5), 9)
        for along, side in zip(each["at"], ("width", "depth"), strict=True)
    ]
    return each | {"at": at}


def _scaled(each: Json, key: str, factors: tuple[float, ...], rng: Random) -> Json:
    return each | {key: round(each[key] * rng.choice(factors), 2)}


def _moved_world(world: Json, x: _Axis, y: _Axis) -> Json:
    """Changes `world` in place."""
    world["room"] |= {"width": round(x.side + x.shift, 9), "depth": round(y.side + y.shift, 9)}
    spots = [each["at"] for each in (*world["furniture"], *world["things"])]
    goals = [each["goal"] for each in world["things"] if each["goal"]]
    for spot in (world["gripper"]["start"], *spots, *goals):
        spot[:2] = x.place(spot[0]), y.place(spot[1])
    return world


def _moved_nodes(nodes: list[Json], x: _Axis, y: _Axis) -> list[Json]:
    def moved(node: Json) -> Json:
        if node["type"] == MOVE_TO:
            return node | {"x": x.place(node["x"]), "y": y.place(node["y"])}
        if node["type"] == MOVE_BY:
            return node | {"x": x.offset(node["x"]), "y": y.offset(node["y"])}
        if node["type"] == "repeat":
            return node | {"body": _moved_nodes(node["body"], x, y)}
        return node

    return [moved(node) for node in nodes]


def _surprise(rng: Random) -> Json:
    """Toys on the floor belong on a piece of furniture at the back, and one is to be left alone."""
    count, middle = rng.choice((2, 3)), rng.choice((1.0, 1.5, 2.0, 2.5, 3.0))
    kind, height = rng.choice((("table", 0.7), ("drawers", 0.9), ("chest", 0.5)))
    floor = rng.sample(
        list(product((0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 3.5), (0.5, 1.0, 1.5))), count + 1
    )
    goals = [(middle + offset, 2.5) for offset in rng.sample((-0.5, 0, 0.5), count)]
    low, high = round(HANG + GAP, 9), round(height + HANG + GAP, 9)
    reference = []
    for at, goal in zip(floor, goals, strict=False):
        edge = move_to(goal[0], 2, high)
        reference += [move_to(*at, low), grip(), edge, move_to(*goal, high), release()]
    toys = zip(rng.sample(_TOYS, count + 1), floor, [*goals, None], strict=True)
    furniture = [piece(kind, (middle, 2.6), 1.6, 0.8, height)]
    return {
        "title": challenge_text("Surprise Tidy-Up"),
        "brief": challenge_text(
            "Carry each numbered toy to the ring with its number. Leave the other one alone."
        ),
        "hints": [
            challenge_text(
                "Grip and release 0.5 m above the surface, and lift before you cross an edge."
            )
        ],
        "blocks": list(BLOCKS),
        "world": make_world(furniture, [thing(*toy) for toy in toys]),
        "starter": {"nodes": reference[:2]},
        "reference": {"nodes": reference},
    }


AUTHOR = CordsAuthor()
