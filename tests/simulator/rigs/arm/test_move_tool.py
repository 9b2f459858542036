import numpy as np
import pytest
from scipy.optimize import least_squares

from simulator import check_program, inspect_program, load_challenge, record, replay
from tests.simulator.rigs.arm.sampling import arm_points, between, head_distances, played
from tests.simulator.support import every_block, move, program, repeat, tool_to, turn

WORLD = every_block()["world"]
ARM = load_challenge(every_block())
LOW, HIGH = np.array([[joint["minDeg"], joint["maxDeg"]] for joint in WORLD["joints"]], float).T
ABOVE = tool_to(1.6, 2.6, 0)


def tip(pose):
    return arm_points(WORLD, pose)[3][0]


def around_the_head(count, seed):
    ways = np.random.default_rng(seed).normal(size=(count, 3))
    ways[:, 1] = np.abs(ways[:, 1])
    ways /= np.linalg.norm(ways, axis=1)[:, None]
    return (ways * np.add(WORLD["head"]["radii"], 0.3) + WORLD["head"]["center"]).round(2).tolist()


def test_the_tip_of_any_clear_pose_is_reached_one_joint_at_a_time():
    # Many of these poses have joints at their limits.
    poses = np.random.default_rng(1).uniform(LOW - 20, HIGH + 20, (100, 5)).clip(LOW, HIGH)
    for pose in poses[head_distances(WORLD, poses) > 1.2]:
        result, keys = played(ARM, program(tool_to(*tip(pose).tolist())))
        assert result["outcome"] == "completed"
        assert np.linalg.norm(tip(keys[-1]) - tip(pose)) < 0.001
        assert ((keys >= LOW) & (keys <= HIGH)).all()
        assert (np.count_nonzero(np.diff(keys, axis=0), axis=1) == 1).all()


def test_the_choice_is_the_same_whatever_ran_before_and_whatever_the_last_bit():
    points = around_the_head(8, seed=2)
    tour = program(*(tool_to(*point) for point in points))
    first = record(load_challenge(every_block()), tour)
    replay(ARM, program(ABOVE))
    assert record(ARM, tour) == first
    nudged = program(*(tool_to(*(at + 1e-14 for at in point)) for point in points))
    assert record(ARM, nudged).keyframes == first.keyframes


def test_it_is_just_the_ordinary_moves_that_it_chose():
    result, keys = played(ARM, program(tool_to(1.6, 2.45, 0.2)))
    _, joints = np.diff(keys, axis=0).nonzero()
    moves = [move(WORLD["joints"][j]["id"], keys[n + 1, j]) for n, j in enumerate(joints)]
    by_hand = replay(ARM, program(*moves)).to_json()
    assert result["cut"] == by_hand["cut"] != []
    duration = by_hand["metrics"]["estimatedDurationMs"]
    assert result["metrics"]["estimatedDurationMs"] == pytest.approx(duration)
    assert result["metrics"]["executedCommandCount"] == 1


@pytest.mark.parametrize("self_collision", [False, True])
def test_it_finds_a_clear_route_where_the_plain_one_is_refused(self_collision):
    loaded, blocked = load_challenge(every_block(selfCollision=self_collision)), 0
    for point in around_the_head(40, seed=3):
        # Low down behind the head, and close to the robot, some points have no clear pose.
        if point[0] > 1.2 and point[1] > 1.7:
            result, keys = played(loaded, program(tool_to(*point)))
            assert result["outcome"] == "completed"
            assert head_distances(WORLD, between(keys, 60)).min() > 1
            plain = [move(j["id"], at) for j, at in zip(WORLD["joints"], keys[-1], strict=True)]
            blocked += replay(loaded, program(*plain)).to_json()["outcome"] == "refused"
    assert blocked >= 10


def test_a_point_inside_the_head_is_refused_at_the_last_safe_pose():
    result, keys = played(ARM, program(tool_to(*WORLD["head"]["center"])))
    assert result["refusal"]["reason"] == "head-clearance"
    assert 1 < head_distances(WORLD, keys[-1])[0] < 1.001


def test_the_nearest_point_can_be_typed_in_and_reached_and_none_is_much_nearer():
    rng, unreachable = np.random.default_rng(4), 0
    for point in [*rng.uniform(-4, 5, (8, 3)).tolist(), [100, 100, -100], [0, 1.7, 0]]:
        if not (errors := check_program(ARM, program(tool_to(*point)))):
            continue
        unreachable += 1
        assert errors[0]["code"] == "unreachable"
        nearest = [float(errors[0]["values"][axis]) for axis in "xyz"]
        assert nearest == np.round(nearest, 2).tolist()
        for before in ([], [move("shoulder", 100), move("baseYaw", 60)]):
            assert replay(ARM, program(*before, tool_to(*nearest))).errors == []
        best = min(
            np.linalg.norm(least_squares(lambda q, p=point: tip(q) - p, q, bounds=(LOW, HIGH)).fun)
            for q in rng.uniform(LOW, HIGH, (2, 5))
        )
        assert np.linalg.norm(np.subtract(nearest, point)) < best + 0.03
    assert unreachable >= 8


def test_an_arm_with_locked_joints_still_names_a_point_that_it_reaches():
    locked = every_block()
    for joint in locked["world"]["joints"][1:]:
        joint["minDeg"] = joint["maxDeg"] = joint["initialDeg"]
    loaded = load_challenge(locked)
    values = check_program(loaded, program(ABOVE))[0]["values"]
    assert check_program(loaded, program(tool_to(*(float(values[a]) for a in "xyz")))) == []


def test_fifty_may_be_executed_and_going_nowhere_takes_no_time():
    fifty = repeat(10, repeat(5, ABOVE))
    once, often = (replay(ARM, program(nodes)).metrics for nodes in (ABOVE, fifty))
    assert often["estimatedDurationMs"] == once["estimatedDurationMs"]
    [error] = check_program(ARM, program(fifty, ABOVE))
    assert (error["code"], error["sourceBlockId"]) == ("too-many-tool-moves", "b4")


@pytest.mark.parametrize(
    ("nodes", "code"),
    [
        ([ABOVE, tool_to(9, 9, 9), turn("wrist", 1)], "unreachable"),
        ([turn("wrist", 1), ABOVE, tool_to(9, 9, 9)], "unreachable"),
        ([ABOVE, turn("baseYaw", 100), tool_to(9, 9, 9)], "out-of-range"),
        ([tool_to(1, "2", 0)], "not-a-number"),
        ([tool_to(1, 2, 1e308)], "out-of-range"),
    ],
)
def test_checking_finds_just_what_a_replay_does(nodes, code):
    errors = check_program(ARM, program(*nodes))
    assert errors == replay(ARM, program(*nodes)).errors
    assert errors[0]["code"] == code


def test_the_chosen_angles_are_in_the_log_and_in_the_block_s_note():
    recording = record(ARM, program(ABOVE))
    elbow = f"{round(recording.keyframes[-1].pose['elbow'], 1):g}°"
    assert f"elbow {elbow}" in recording.lines[0]["text"]
    assert (
        f"Elbow {elbow}" in inspect_program(ARM, program(ABOVE), "b1", 1, True)["note"]["message"]
    )
    assert "note" not in inspect_program(ARM, program(ABOVE), "b1", 1, False)
