from simulator import inspect_program, replay
from tests.simulator.support import challenge, move, program, repeat, wait

START = challenge().initial_pose
WAVE = program(
    move("shoulder", 90), repeat(3, move("wrist", 0), move("wrist", 20)), move("elbow", -10)
)


def inspect(inspected, block_id=None, with_paths=True):
    return inspect_program(challenge(), inspected, block_id, 7, with_paths)


def test_a_repeat_has_each_distinct_stroke_of_its_body_and_the_pose_after_it():
    message = inspect(WAVE, "b2")
    wrists = [(stroke["start"]["wrist"], stroke["end"]["wrist"]) for stroke in message["strokes"]]
    assert wrists == [(35, 0), (0, 20), (20, 0)]
    assert message["endPose"] == START | {"shoulder": 90, "wrist": 20}
    assert message["requestId"] == 7


def test_with_no_block_chosen_the_pose_is_the_last():
    message = inspect(WAVE)
    assert (message["strokes"], message["endPose"]["elbow"]) == ([], -10)


def test_without_aids_there_are_metrics_and_no_paths():
    message = inspect(WAVE, "b2", with_paths=False)
    assert (message["strokes"], message["endPose"]) == ([], None)
    assert message["metrics"] == replay(challenge(), WAVE).metrics


def test_commands_are_counted_past_a_refusal_and_paths_are_not():
    refused = program(move("baseYaw", 60), repeat(4, wait(1), move("wrist", 0)))
    result, message = replay(challenge(), refused).to_json(), inspect(refused, "b4")
    assert result["metrics"]["executedCommandCount"] == 0
    assert message["metrics"]["executedCommandCount"] == 9
    assert message["strokes"] == []
    assert message["endPose"]["baseYaw"] == result["refusal"]["safeAngleDeg"]


def test_only_an_empty_program_among_invalid_ones_has_a_pose():
    assert inspect(program())["endPose"] == START
    message = inspect(program(move("elbow", 99)))
    assert (message["metrics"], message["endPose"]) == (None, None)
    assert message["errors"][0]["sourceBlockId"] == "b1"
