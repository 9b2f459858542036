"""The continuous tests against dense sampling, which shares none of their geometry."""

from collections import Counter

import numpy as np
import pytest
from scipy.optimize import minimize_scalar

from simulator import BadChallenge, load_challenge, replay
from simulator.rigs.cords.contact import Legs
from simulator.rigs.cords.overload import first_overload
from simulator.rigs.cords.rooms import grip, move_to, piece, thing
from simulator.rigs.cords.tension import Room, shown_split
from tests.simulator.rigs.cords.sample import room
from tests.simulator.support import program

SHARES = np.linspace(0, 1, 2001)[:, None]


def troubles(world, knots, mass, grow):
    """What is wrong at any of these knots, with every solid and tension grown a little."""
    found = set()
    if shown_split(knots, mass, world.size).max() > world.limit_n * (1 - grow):
        found.add("overload")
    for low, high in (np.array(each.box) for each in world.furniture):
        for part, bottom, top in (("gripper", -0.1, 0), ("load", -0.3, -0.1)):
            above = knots + np.array([0.1, 0.1, top]) > low - grow
            below = knots + np.array([-0.1, -0.1, bottom]) < high + grow
            if (above & below).all(axis=1).any():
                found.add(part)
        for cord, anchor in zip("abcd", world.size.anchors, strict=True):
            faces = np.array([low - 0.01 - grow, high + 0.01 + grow])[:, None]
            along = (faces - anchor) / (knots - anchor)
            enters, leaves = along.min(axis=0).max(axis=1), along.max(axis=0).min(axis=1)
            if (np.maximum(enters, 0) <= np.minimum(leaves, 1)).any():
                found.add(f"cord-{cord}")
    return found


def test_a_move_is_clear_up_to_where_it_stops_and_stops_only_at_trouble():
    rng, seen = np.random.default_rng(1), Counter()
    while seen.total() < 300:
        furniture = [
            piece(
                "shelf",
                rng.uniform(0.5, (3.5, 2.5)).tolist(),
                *rng.uniform(0.2, (1, 1, 2)).tolist(),
            )
            for _ in range(2)
        ]
        start, end = rng.uniform((0.1, 0.1, 0.3), (3.9, 2.9, (2.9, 1)[seen.total() % 2]), (2, 3))
        start[2], mass = 0.5, rng.uniform(1, 25)
        things = [thing("weight", start[:2].tolist(), None, mass)]
        try:
            challenge = load_challenge(room(furniture, things, start=start.tolist()))
        except BadChallenge:
            continue
        result = replay(challenge, program(grip(), move_to(*end.tolist()))).to_json()
        if result["held"] is None:
            continue
        world, stop, refusal = challenge.machine.world, result["gripper"], result.get("refusal")
        assert troubles(world, start + SHARES * (stop - start), mass + 2, -2e-6) == set()
        if refusal:
            cause = "overload" if refusal["reason"] == "overload" else refusal["part"]
            onward = stop + SHARES * 2e-4 * (end - start) / np.linalg.norm(end - start)
            assert cause in troubles(world, onward, mass + 2, 1e-6)
        seen[cause if refusal else "clear"] += 1
    assert set(seen) >= {"clear", "overload", "load", "cord-a", "cord-b", "cord-c", "cord-d"}


def test_the_briefest_overload_is_refused_and_the_nearest_miss_is_not():
    rng, between_the_ends = np.random.default_rng(2), 0
    for _ in range(300):
        size = Room(*rng.uniform(2, (8, 8, 5)))
        start, end = rng.uniform(0.1, np.array(size) - 0.1, (2, 3))
        end[2] = np.clip(start[2] + rng.normal(0, 0.05), 0.1, size.height - 0.1)

        def slackness(share, start=start, end=end, size=size):
            return -shown_split(start + share * (end - start), 10, size).max(axis=-1)

        sampled = slackness(SHARES)
        at = SHARES[sampled.argmin(), 0]
        around = (max(at - 5e-4, 0), min(at + 5e-4, 1))
        refined = minimize_scalar(slackness, bounds=around, options={"xatol": 1e-12}).fun
        peak = -min(refined, sampled.min())
        between_the_ends += 0 < at < 1
        legs = Legs(start[None], end[None], np.array([10.0]), np.array([-1]), np.zeros((1, 0, 3)))
        assert first_overload(legs, size, peak * (1 + 1e-6)) is None
        found = first_overload(legs, size, peak * (1 - 1e-9))
        assert -slackness(found.share) == pytest.approx(peak, rel=1e-6)
    assert between_the_ends > 30


@pytest.mark.parametrize(("miss", "outcome"), [(1e-5, "completed"), (-1e-5, "refused")])
def test_a_corner_that_is_only_grazed_counts(miss, outcome):
    # The gripper's corner passes the chest's, at (1.8, 1.3), on a diagonal.
    document = room([piece("chest", (2, 1.5), 0.4, 0.4, 0.25)], start=(1, 1.9 - miss, 0.3))
    result = replay(load_challenge(document), program(move_to(2.5, 0.4 - miss, 0.3))).to_json()
    assert result["outcome"] == outcome
