import pytest

from simulator import BadChallenge, load_challenge, record, replay, with_reference
from simulator.rigs.cords.rooms import grip, move_by, move_to, piece, release, thing
from simulator.rigs.cords.tension import Room, solve
from tests.simulator.rigs.cords.sample import CHALLENGE, COMPLETED, room
from tests.simulator.support import Viewer, program, repeat

TAKE_TEDDY = [move_to(1, 1, 0.5), grip()]
TAKE_BALL = [move_to(3, 0.5, 0.5), grip()]


def run(*nodes, document=CHALLENGE):
    return replay(load_challenge(document), program(*nodes)).to_json()


def test_time_is_travel_over_speed_plus_the_claws():
    result = run(move_by(0.3, 0.4, 0), grip(), release())
    assert result["metrics"]["estimatedDurationMs"] == pytest.approx(1300)


@pytest.mark.parametrize(
    ("knot", "held"),
    [((1, 1, 0.3), 0), ((1.15, 1, 0.5), 0), ((1.16, 1, 0.5), None), ((1, 1, 0.51), None)],
)
def test_a_grip_takes_only_what_is_in_reach(knot, held):
    assert run(move_to(*knot), grip())["held"] == held


def test_completion_is_placed_over_asked_or_disturbed():
    tidy = COMPLETED["nodes"]
    assert run(*tidy[:-1])["completion"] == 0
    assert run(*tidy)["completion"] == 100
    assert run(*tidy, *TAKE_BALL)["completion"] == 50
    assert run(*tidy, *TAKE_BALL, move_by(-1, 0, 0), release())["completion"] == 50
    assert run(*tidy, *TAKE_BALL, release())["completion"] == 100
    assert run(*tidy[:-1], move_by(0.16, 0, 0), release())["completion"] == 0


def test_things_stack_and_the_top_one_comes_off_first():
    stack = [*TAKE_TEDDY, move_to(3, 0.5, 0.5), release()]
    assert run(*stack)["things"] == [[3, 0.5, 0.2], [3, 0.5, 0]]
    assert run(*stack, grip())["held"] == 0


def test_a_release_from_too_high_is_refused_and_says_how_low_to_go():
    result = run(*TAKE_TEDDY, move_by(0, 0, 0.5), release())
    assert (result["refusal"]["reason"], result["held"]) == ("drop", 0)
    assert "teddy 1 would fall 0.7 m. Lower the gripper to z 0.5" in result["refusal"]["message"]


@pytest.mark.parametrize(
    ("nodes", "part", "obstacle", "stop"),
    [
        ([move_to(3, 2.5, 1.5), move_by(0, 0, -1)], "gripper", "table", (3, 2.5, 0.8)),
        ([*COMPLETED["nodes"][:-1], move_by(0, 0, -0.5)], "load", "table", (3, 2.5, 1)),
        ([*TAKE_TEDDY, move_to(2, 0.5, 0.3), move_by(1, 0, 0)], "load", "ball", (2.8, 0.5, 0.3)),
    ],
)
def test_a_collision_names_both_sides_and_stops_just_short(nodes, part, obstacle, stop):
    result = run(*nodes)
    refusal = result["refusal"]
    assert (refusal["reason"], refusal["part"], refusal["obstacle"]) == (
        "collision",
        part,
        obstacle,
    )
    assert result["gripper"] == pytest.approx(stop, abs=2e-4)
    assert result["metrics"]["executedCommandCount"] == len(nodes) - 1


def test_a_cord_catches_on_furniture_that_the_gripper_is_far_from():
    document = room([piece("shelf", (3, 2.25), 0.4, 0.4, 2)], start=(2, 1.5, 2))
    refusal = run(move_by(0, 0, -1.5), document=document)["refusal"]
    assert "cord C would catch on the shelf" in refusal["message"]
    assert refusal["point"] == pytest.approx([2.79, 2.0925, 2.01])


def test_a_load_may_slide_along_a_table_top():
    assert run(*COMPLETED["nodes"][:-1], move_by(0, 0, -0.2), move_by(0.3, 0, 0))["score"]


def test_a_held_mass_adds_to_the_load():
    def lift(mass):
        document = room(things=[thing("weight", (2, 1.5), (1, 1), mass)])
        return run(move_to(2, 1.5, 0.5), grip(), move_to(2, 1.5, 2.5), document=document)

    assert lift(1)["outcome"] == "completed"
    stopped = lift(28)
    assert stopped["refusal"]["reason"] == "overload"
    assert 199.9 < solve(stopped["gripper"], 30, Room(), 200).tensions.max() <= 200
    unlifted = lift(100)
    assert (unlifted["refusal"]["sourceBlockId"], unlifted["held"]) == ("b2", None)


def test_leaving_the_room_is_invalid_and_names_the_pass():
    assert run(move_to(4, 1, 1))["errors"][0]["code"] == "out-of-range"
    assert run(repeat(19, move_by(0.1, 0, 0)))["gripper"] == [3.9, 1.5, 1.5]
    [error] = run(repeat(20, move_by(0.1, 0, 0)))["errors"]
    assert "pass 20" in error["message"]


def test_frames_carry_the_solvers_tensions():
    viewer = Viewer(load_challenge(CHALLENGE), COMPLETED)
    viewer.send("run")
    viewer.wait()
    assert max(frame["pose"]["massKg"] for frame in viewer.frames) == 3
    for pose in (frame["pose"] for frame in viewer.frames):
        exact = solve([pose[axis] for axis in "xyz"], pose["massKg"], Room(), 200).tensions
        assert [pose[f"tension{cord}"] for cord in "ABCD"] == pytest.approx(exact, abs=0.2)
    assert "grip · teddy 1" in viewer.log


@pytest.mark.parametrize(
    ("nodes", "remarks"),
    [
        (COMPLETED["nodes"], [("perfect", None)]),
        (
            [grip(), release()],
            [("missed-grip", "b1"), ("empty-release", "b2"), ("not-moved", None)],
        ),
        ([*TAKE_TEDDY, grip()], [("already-holding", "b3"), ("still-held", "b2")]),
        ([*TAKE_TEDDY, release(), *TAKE_BALL], [("misplaced", "b3"), ("disturbed", "b5")]),
    ],
)
def test_feedback_points_at_the_block(nodes, remarks):
    feedback = record(load_challenge(CHALLENGE), program(*nodes)).feedback
    assert [(remark["code"], remark.get("sourceBlockId")) for remark in feedback] == remarks


@pytest.mark.parametrize(("x", "meant"), [(2.5, "teddy 1"), (2.8, "ball 2")])
def test_a_missed_grip_names_a_thing_with_no_goal_only_from_close_by(x, meant):
    feedback = record(load_challenge(CHALLENGE), program(move_to(x, 0.5, 0.5), grip())).feedback
    assert f"To take {meant}" in feedback[0]["message"]


def test_a_missed_grip_does_not_send_the_gripper_to_a_thing_in_its_place():
    nodes = [*COMPLETED["nodes"], move_to(2, 1, 1.5), grip()]
    feedback = record(load_challenge(CHALLENGE), program(*nodes)).feedback
    assert feedback[-1]["message"] == "This grip found nothing."


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"gripper": {"start": [3, 2.5, 0.5]}}, "the gripper meets the table"),
        ({"gripper": {"start": [2, 1.5, 2.9], "massKg": 20}}, "overloaded"),
        ({"gripper": {"start": [2, 1.5, 3]}}, "outside the room"),
        ({"furniture": [piece("bed", (3.9, 1), 1, 1, 0.5)]}, "sticks out"),
        ({"things": [thing("duck", (1, 1)), thing("duck", (1.1, 1))]}, "overlap"),
        ({"things": [thing("duck", (1, 1), (1.1, 1))]}, "already stands"),
        ({"things": [thing("duck", (1, 1), (0, 1))]}, "cannot reach"),
    ],
)
def test_a_room_that_cannot_be_played_says_why(change, message):
    with pytest.raises(BadChallenge, match=message):
        load_challenge(CHALLENGE | {"world": CHALLENGE["world"] | change})


@pytest.mark.parametrize(
    ("by_hand", "goals"), [(False, [None, [2, 0.5]]), (True, [[3, 2.5], None])]
)
def test_goals_follow_the_reference_unless_set_by_hand(by_hand, goals):
    document = CHALLENGE | {"world": CHALLENGE["world"] | {"goalsByHand": by_hand}}
    made = with_reference(document, program(*TAKE_BALL, move_by(-1, 0, 0), release()))
    assert [each["goal"] for each in made["world"]["things"]] == goals
