"""Relative turns and the cutter's switch."""

import pytest

from simulator import BadChallenge, check_program, load_challenge, record, replay
from tests.simulator.support import (
    challenge,
    cutter,
    every_block,
    move,
    program,
    repeat,
    tool_to,
    turn,
    wait,
)

ARM = load_challenge(every_block())
OVER_THE_HAIR = [move("shoulder", 76), move("wrist", -60)]
THERE, BACK = move("baseYaw", 45), move("baseYaw", -45)


def cut(*nodes, loaded=ARM):
    return replay(loaded, program(*nodes)).to_json()["cut"]


@pytest.mark.parametrize("node", [turn("wrist", 1), cutter(True), tool_to(2, 2, 2)])
def test_a_block_needs_its_challenge_to_allow_it(node):
    assert check_program(challenge(), program(node))[0]["code"] == "block-not-allowed"


def test_turns_in_a_loop_add_up():
    looped = program(*OVER_THE_HAIR, repeat(3, turn("baseYaw", 30)))
    assert cut(*looped["nodes"]) == cut(*OVER_THE_HAIR, THERE) != []
    assert record(ARM, looped).lines[-1]["text"] == "baseYaw by +30° → 45°"


def test_small_turns_land_exactly_on_the_limit():
    creep = program(move("wrist", 98), repeat(20, turn("wrist", 0.1)))
    assert record(ARM, creep).keyframes[-1].pose["wrist"] == 100


@pytest.mark.parametrize(
    ("nodes", "start"),
    [
        ([turn("wrist", 66, sourceBlockId="t")], "Wrist would turn from 35° to 101°"),
        (
            [wait(1), repeat(5, wait(1), turn("wrist", 20, sourceBlockId="t"))],
            "On pass 4 of the repeat: Wrist would turn from 95° to 115°",
        ),
        (
            [repeat(3, cutter(False), repeat(4, turn("wrist", 10, sourceBlockId="t")))],
            "On pass 3 of the repeat, in pass 2 of the repeat around it: Wrist",
        ),
    ],
)
def test_a_turn_out_of_range_is_invalid_and_names_its_pass(nodes, start):
    [error] = replay(ARM, program(*nodes)).to_json()["errors"]
    assert (error["code"], error["sourceBlockId"]) == ("out-of-range", "t")
    assert error["message"].startswith(start)
    assert check_program(ARM, program(*nodes)) == [error]


@pytest.mark.parametrize("on", [1, "true", None])
def test_the_cutter_takes_only_true_or_false(on):
    assert check_program(ARM, program(cutter(on)))[0]["code"] == "not-on-or-off"


def test_the_same_move_cuts_only_when_it_is_made_with_the_cutter_on():
    dry_run = [cutter(False), *OVER_THE_HAIR, THERE, BACK]
    assert cut(*dry_run, cutter(True)) == []
    recording = record(ARM, program(*dry_run, cutter(True), THERE))
    assert recording.result["cut"] == cut(*OVER_THE_HAIR, THERE)
    assert {event.step for event in recording.events} == {6}
    assert [key.pose["cutter"] for key in recording.keyframes] == [1, 0, 0, 0, 0, 0, 1, 1]


def test_a_world_can_start_with_the_cutter_off_and_the_head_is_still_guarded():
    loaded = load_challenge(every_block(cutterOn=False))
    assert loaded.initial_pose["cutter"] == 0
    result = replay(loaded, program(THERE)).to_json()
    assert (result["outcome"], result["cut"]) == ("refused", [])
    assert cut(*OVER_THE_HAIR, THERE, loaded=loaded) == []
    assert cut(cutter(True), *OVER_THE_HAIR, THERE, loaded=loaded) == cut(*OVER_THE_HAIR, THERE)


def test_no_joint_can_take_the_cutter_s_place_in_a_pose():
    clashing = every_block()
    clashing["world"]["joints"][0]["id"] = "cutter"
    with pytest.raises(BadChallenge, match="cannot have the id"):
        load_challenge(clashing)
