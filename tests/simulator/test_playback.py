import pytest

from simulator import BadControl, parse_control
from tests.simulator.support import Viewer, challenge, move, program, repeat, wait


def test_pause_keeps_the_pose_and_stop_gives_no_score():
    viewer = Viewer(challenge(), program(move("shoulder", 90)))
    assert viewer.send("pause")[0]["errors"][0]["code"] == "wrong-state"
    viewer.send("run")
    viewer.wait(0.5)
    viewer.send("pause")
    viewer.wait(60)
    viewer.send("stop")
    assert viewer.frames[-1]["pose"]["shoulder"] == pytest.approx(67.5)
    assert (viewer.state["state"], viewer.state["result"]) == ("stopped", None)


def test_a_long_log_is_shortened():
    viewer = Viewer(challenge(), program(repeat(20, repeat(20, repeat(5, wait(1))))))
    viewer.send("test")
    assert len(viewer.log) <= 50
    assert "… 1954 more commands …" in viewer.log


@pytest.mark.parametrize(
    ("nodes", "code"),
    [
        ([], "empty-program"),
        ([repeat(2)], "empty-repeat"),
        ([repeat(2.5, wait(1))], "not-a-whole-number"),
        ([{"type": "fly"}], "unknown-block"),
        ([move("knee", 0)], "unknown-joint"),
        ([move("elbow", 11)], "out-of-range"),
        ([wait(True)], "not-a-number"),
        ([wait(1)] * 501, "too-many-blocks"),
        ([repeat(20, repeat(20, repeat(6, wait(1))))], "too-many-commands"),
        ([wait(1, note="x" * 300_000)], "too-large"),
    ],
)
def test_an_invalid_program_does_not_start(nodes, code):
    viewer = Viewer(challenge(), program(*nodes))
    assert viewer.send("run")[0]["errors"][0]["code"] == code
    assert viewer.playback.state == "idle"


def test_speed_changes_the_pace_from_that_instant_and_not_the_result():
    viewer, steady = (Viewer(challenge(), program(move("shoulder", 90))) for _ in range(2))
    viewer.send("run")
    viewer.wait(0.25)
    viewer.send("speed", speed=4.0)
    viewer.wait(0.1)
    viewer.send("pause")
    assert (viewer.state["atMs"], viewer.state["speed"]) == (pytest.approx(650), 4)
    viewer.send("resume")
    viewer.wait()
    steady.send("test")
    assert viewer.state["result"] == steady.state["result"]


@pytest.mark.parametrize("controls", [[], ["run"], ["step"], ["run", "stop"], ["test"]])
def test_reset_restores_the_world_from_any_state_and_keeps_the_speed(controls):
    viewer = Viewer(challenge(), program(move("wrist", 30), move("baseYaw", 60)))
    viewer.send("speed", speed=2.0)
    at_rest = viewer.frames, viewer.state
    for control in controls:
        viewer.send(control)
        viewer.wait(0.2)
    viewer.send("reset")
    viewer.wait(10)
    assert (viewer.frames, viewer.state) == at_rest


@pytest.mark.parametrize(
    ("control", "cause"),
    [
        ("run", "JSON"),
        ({}, "type"),
        ({"type": "fly"}, "fly"),
        ({"type": "speed", "speed": 4.1}, "less than or equal to 4"),
        ({"type": "speed", "speed": "2"}, "valid number"),
        ({"type": "speed", "speed": float("nan")}, "finite"),
        ({"type": "restore", "program": {}, "atMs": -1}, "atMs"),
        ({"type": "inspect", "program": {}}, "requestId"),
    ],
)
def test_a_bad_control_names_its_cause(control, cause):
    with pytest.raises(BadControl, match=cause) as raised:
        parse_control(control)
    assert raised.value.problems[0]["code"] == "bad-control"
