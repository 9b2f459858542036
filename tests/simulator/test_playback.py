import pytest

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
