import random

import pytest

from simulator import load_challenge, replay
from tests.simulator.support import Viewer, challenge, document, move, program, repeat, wait

SWEEP = [move("shoulder", 76), move("wrist", -60), move("baseYaw", 45)]


def with_hair(initial, target, facing=0):
    changed = document()
    changed["world"]["hair"] |= {"initial": initial, "target": target}
    changed["world"]["customer"] = {"facingDeg": facing}
    return load_challenge(changed)


def count(remark):
    return int(remark["values"]["hair"]["message"].split()[0])


def test_each_block_is_blamed_for_just_what_a_replay_up_to_it_adds():
    hair, rng, blamed = document("fine-hair")["world"]["hair"], random.Random(1), 0
    keep, loaded = set(map(tuple, hair["target"])), challenge("fine-hair")
    for _ in range(25):
        nodes = [move("shoulder", 73), move("wrist", -60), wait(5)]
        for side in (1, -1, 1, -1):
            nodes += [move("shoulderRoll", rng.uniform(-25, 25)), move("baseYaw", 45 * side)]
        added, before = {}, 0
        for length in range(1, len(nodes) + 1):
            result = replay(loaded, program(*nodes[:length])).to_json()
            wrong = len(keep & set(map(tuple, result["cut"])))
            added[f"b{length}"], before = wrong - before, wrong
        remarks = replay(loaded, program(*nodes)).feedback()
        overcuts = [remark for remark in remarks if remark["code"] == "overcut"]
        named = {r["sourceBlockId"]: count(r) for r in overcuts if "sourceBlockId" in r}
        assert named.items() <= added.items()
        assert list(named.values()) == sorted(filter(None, added.values()), reverse=True)[:3]
        assert sum(map(count, overcuts)) == wrong
        missed = len(hair["initial"]) - len(keep) - (len(result["cut"]) - wrong)
        expected = [missed] if result["outcome"] == "completed" else []
        assert [count(remark) for remark in remarks if remark["code"] == "missed"] == expected
        blamed += len(named)
    assert blamed > 20


@pytest.mark.parametrize(
    ("voxel", "facing", "place"),
    [
        ([0, 6, 0], 0, "on top"),
        ([5, 1, 0], 0, "at the front"),
        ([5, 1, 0], 180, "at the back"),
        ([0, 1, 5], 0, "on the customer's right"),
        ([0, 1, -5], 90, "at the front"),
        ([-5, 1, 0], 90, "on the customer's left"),
    ],
)
def test_missed_hair_is_placed_as_the_customer_faces(voxel, facing, place):
    remarks = replay(with_hair([voxel], [], facing), program(wait(1))).feedback()
    assert [remark["message"] for remark in remarks] == [
        "No hair was cut.",
        f"Missed: 1 bit of hair still to cut, {place}.",
    ]


def test_feedback_comes_with_the_result_and_goes_on_reset():
    cut = replay(challenge(), program(*SWEEP)).to_json()["cut"]
    viewer = Viewer(with_hair(cut, []), program(*SWEEP))
    viewer.send("run")
    assert "feedback" not in viewer.state
    viewer.wait()
    assert [remark["code"] for remark in viewer.state["feedback"]] == ["perfect"]
    viewer.send("reset")
    assert "feedback" not in viewer.state


def test_a_block_in_a_loop_is_named_once():
    cut = replay(challenge(), program(*SWEEP)).to_json()["cut"]
    halves = program(*SWEEP[:2], repeat(2, move("baseYaw", 45, sourceBlockId="swing")))
    [remark] = replay(with_hair(cut, cut), halves).feedback()
    assert (remark["sourceBlockId"], count(remark)) == ("swing", len(cut))
