import io
import json

import pytest
from django.core.management import CommandError, call_command

from simulator.rigs.walker.linkage import PRESETS


def gait(*arguments):
    out = io.StringIO()
    call_command("gait", *arguments, stdout=out)
    return out.getvalue()


def test_a_leg_that_turns_has_a_gait_and_one_that_jams_has_none():
    report = json.loads(gait("jansen", "--json"))
    assert (report["mobility"], report["jam"], round(report["stride"], 2)) == (1, None, 67.91)
    assert "3 x (8 links - 1) - 2 x 10 joints = 1" in gait("jansen")
    jammed = json.loads(gait("jansen", "--set", "m=17", "--json"))
    assert jammed["jam"]["pin"] == "E"
    assert "stride" not in jammed
    assert "jams at pin E, at crank 177.08°" in gait("jansen", "--set", "m=17")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_offsets_are_set_just_as_a_file_would_move_the_axle(tmp_path, encoding):
    document = PRESETS["jansen"].to_json()
    document["fixed"][1].update(x=39, y=7)
    file = tmp_path / "leg.json"
    file.write_text(json.dumps(document), encoding=encoding)
    assert gait(file) == gait("jansen", "--set", "a=39", "--set", "l=7") != gait("jansen")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("m", "like m=17"),
        ("m=long", "like m=17"),
        ("z=3", "z: There is no such length. Pick one of a, b, c"),
        ("m=0", "m: Pick a number from 0.01 to 10000"),
        ("l=nan", "l: Pick a number from -10000"),
    ],
)
def test_a_bad_change_is_explained(change, cause):
    with pytest.raises(CommandError, match=cause):
        gait("jansen", "--set", change)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "neither a file nor a preset"),
        ("{", "not JSON"),
        ("[]", "must be a JSON object"),
        pytest.param(" " * 70_000, "over 64 KiB", id="huge"),
        (json.dumps({**PRESETS["four-bar"].to_json(), "foot": "Z"}), "The foot, Z, is not a pin"),
    ],
)
def test_a_bad_file_is_explained(tmp_path, text, cause):
    file = tmp_path / "leg.json"
    if text:
        file.write_text(text)
    with pytest.raises(CommandError, match=cause):
        gait(file)
