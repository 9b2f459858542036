import pytest

import simulator
from simulator.playback.polling import play_ahead
from tests.simulator.rigs.arm.sample import CHALLENGE, COMPLETED, REFUSED

ARM = simulator.load_challenge(CHALLENGE)
LONG = {"nodes": [{"type": "wait", "durationMs": 5000}] * 3 + COMPLETED["nodes"]}


def ask(program, cursor, kind=None, **fields):
    control = kind and simulator.parse_control({"type": kind, "program": program} | fields)
    return play_ahead(ARM, program, cursor, control)


def messages(cues, kind):
    return [message for cue in cues for message in cue["messages"] if message["type"] == kind]


@pytest.mark.parametrize("program", [LONG, REFUSED])
def test_a_run_taken_up_again_after_every_few_cues_is_the_same_run(program):
    acted_on = ask(program, None, "run")[:7]
    while acted_on[-1]["cursor"]["state"] == "running":
        acted_on += ask(program, acted_on[-1]["cursor"])[:7]

    expected = simulator.replay(ARM, program).to_json()
    assert messages(acted_on, "state")[-1]["result"] == expected
    frames = [frame for message in messages(acted_on, "frames") for frame in message["frames"]]
    events = [event for frame in frames for event in frame["events"]]
    assert sorted(voxel for event in events for voxel in event["data"]["voxels"]) == expected["cut"]


def test_a_step_still_pauses_after_a_change_of_speed():
    midway = ask(LONG, None, "step")[10]["cursor"]
    cues = ask(LONG, midway, "speed", speed=4)
    assert cues[-1]["afterMs"] == pytest.approx(1000, abs=25)
    assert cues[-1]["cursor"] == {
        "state": "paused",
        "atMs": 5000,
        "executedCommandCount": 1,
        "speed": 4,
        "stepping": True,
    }


def test_a_stopped_run_stays_stopped_where_it_was():
    midway = ask(LONG, None, "run")[10]["cursor"]
    [stopped] = ask(LONG, midway, "stop")
    [after] = ask(LONG, stopped["cursor"], "resume")
    assert messages([after], "error")[0]["errors"][0]["code"] == "wrong-state"
    assert after["cursor"] == midway | {"state": "stopped"}


@pytest.mark.parametrize("done", [0, 2, 3])
def test_a_run_pauses_after_so_many_commands_even_the_last(done):
    waits = {"nodes": LONG["nodes"][:3]}
    cues = ask(waits, None, "run", until=done)[:7]
    while cues[-1]["cursor"]["state"] == "running":
        cues = ask(waits, cues[-1]["cursor"])[:30]
    held = cues[-1]["cursor"]
    assert (held["state"], held["atMs"]) == ("paused", 5000 * done)
    assert ask(waits, held, "speed", speed=4)[-1]["cursor"] == held | {"speed": 4}
    ended = ask(waits, held | {"speed": 4}, "resume")
    assert messages(ended, "state")[-1]["result"] == simulator.replay(ARM, waits).to_json()


def test_a_playing_run_takes_a_new_limit_and_ends_if_it_never_gets_there():
    midway = ask(LONG, None, "run", until=2)[10]["cursor"] | {"speed": 4}
    assert ask(LONG, midway, "resume", until=1)[-1]["cursor"]["atMs"] == 5000
    assert ask(LONG, midway, "resume", until=999)[-1]["cursor"]["state"] == "completed"
