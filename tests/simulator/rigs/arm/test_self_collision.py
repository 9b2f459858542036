"""Self-collision, against dense sampling of the solids in solids.json, which the scene shares."""

import json
import random
from pathlib import Path

import numpy as np
import pytest

from simulator import BadChallenge, load_challenge, replay
from simulator.rigs.arm.body import fixed_capsules, floor_height
from tests.simulator.rigs.arm.sampling import arm_points, between, played
from tests.simulator.support import Viewer, challenge, every_block, move, program

SOLIDS = json.loads((Path(__file__).parent / "solids.json").read_text())["expect"]
OWN_PAIRS = [
    ("tip", "elbow"),
    ("tip", "forearm"),
    ("tip", "upper-arm"),
    ("tool-shaft", "elbow"),
    ("tool-shaft", "upper-arm"),
    ("wrist", "upper-arm"),
]


def loose_document(self_collision=True):
    """Joints that turn all the way round, and a customer who sits out of reach."""
    loose = every_block(selfCollision=self_collision)
    loose["world"]["head"]["center"][0] = 9
    loose["world"]["arm"]["tool"] = 1.1
    for joint in loose["world"]["joints"]:
        joint |= {"minDeg": -200, "maxDeg": 200}
    return loose


WORLD = loose_document()["world"]
LOOSE = load_challenge(loose_document())


def gaps(poses, along=60):
    """The least gap in metres over these poses, by part and obstacle."""
    arm, (shoulder, elbow, wrist, tip) = WORLD["arm"], arm_points(WORLD, poses)
    parts = {
        "tip": (tip, tip, arm["toolRadius"]),
        "wrist": (wrist, wrist, arm["jointRadius"]),
        "elbow": (elbow, elbow, arm["jointRadius"]),
        "tool-shaft": (wrist, tip, arm["linkRadius"]),
        "forearm": (elbow, wrist, arm["linkRadius"]),
        "upper-arm": (shoulder, elbow, arm["linkRadius"]),
    }
    fixed = {name: tuple(map(np.array, c.values())) for name, c in SOLIDS["capsules"].items()}
    found = {}
    for part, (start, end, radius) in parts.items():
        samples = np.linspace(start, end, 1 if start is end else along)
        found[part, "floor"] = samples[..., 1].min() - radius - SOLIDS["floor"]
        others = fixed | {name: parts[name] for own, name in OWN_PAIRS if own == part}
        for name, (a, b, thickness) in others.items():
            if (part, name) != ("upper-arm", "shoulder"):
                share = ((samples - a) * (b - a)).sum(-1) / (((b - a) ** 2).sum(-1) + 1e-30)
                nearest = a + share.clip(0, 1)[..., None] * (b - a)
                apart = np.linalg.norm(samples - nearest, axis=-1).min()
                found[part, name] = apart - radius - thickness
    return found


def test_the_solids_are_those_that_the_scene_draws():
    world = challenge().machine.world
    assert floor_height(world) == pytest.approx(SOLIDS["floor"])
    assert [capsule.name for capsule in fixed_capsules(world)] == list(SOLIDS["capsules"])
    for name, start, end, radius in fixed_capsules(world):
        expected = np.hstack(list(SOLIDS["capsules"][name].values()))
        assert [*start, *end, radius] == pytest.approx(expected)


def test_no_run_collides_and_each_refusal_stops_within_a_thousandth_of_a_degree():
    rng, met, ids = random.Random(5), set(), [joint["id"] for joint in WORLD["joints"]]
    folds = [[move("wrist", 0), move("elbow", 190)], [move("elbow", 0), move("wrist", 190)]]
    folds += [[move("wrist", -150), move("elbow", -170)]]
    wanders = [[move(j, rng.uniform(-200, 200)) for j in rng.choices(ids, k=5)] for _ in range(70)]
    for nodes in folds + wanders:
        result, keys = played(LOOSE, program(*nodes))
        assert min(gaps(between(keys, 50), along=16).values()) > 0
        if refusal := result.get("refusal"):
            assert refusal["reason"] == "self-collision"
            pair = refusal["part"], refusal["obstacle"]
            further = keys[-1] + 0.001 * np.sign(keys[-1] - keys[-2])
            assert gaps(keys[-1], 4000)[pair] > 0 > gaps(further, 4000)[pair]
            met.add(refusal["obstacle"])
    assert met >= {"floor", "column", "robot-head", "shoulder", "upper-arm", "elbow"}


@pytest.mark.parametrize(("gap", "outcome"), [(1e-6, "completed"), (-1e-9, "refused")])
def test_the_briefest_brush_with_the_floor_is_refused(gap, outcome):
    # The shoulder swings a straight arm through its lowest point, leaning clear of the column.
    drop = 1.7 - SOLIDS["floor"] - 0.12 - gap
    roll = float(np.degrees(np.arccos(drop / 3.8)))
    straight = [move("elbow", 0), move("wrist", 0), move("shoulderRoll", roll)]
    result = replay(LOOSE, program(*straight, move("shoulder", -123))).to_json()
    assert result["outcome"] == outcome
    if outcome == "refused":
        assert result["refusal"]["safeAngleDeg"] == pytest.approx(-90, abs=0.01)
        assert result["refusal"]["point"][1] == pytest.approx(SOLIDS["floor"])


def test_it_is_off_unless_the_world_asks_and_the_log_names_it():
    fold = program(move("wrist", 180))
    assert replay(load_challenge(loose_document(False)), fold).to_json()["outcome"] == "completed"
    viewer = Viewer(LOOSE, fold)
    viewer.send("test")
    assert "wrist → 180° refused · self-collision · holding last safe pose" in viewer.log


def test_an_arm_that_starts_folded_into_itself_does_not_load():
    folded = loose_document()
    folded["world"]["joints"][4]["initialDeg"] = 180
    with pytest.raises(BadChallenge, match="starts in a collision"):
        load_challenge(folded)
