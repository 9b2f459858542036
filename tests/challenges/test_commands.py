import io
import json

import pytest
from django.core.management import CommandError, call_command

from tests.support.processes import ROOT, product_environment, rigroom
from tests.support.programs import HAIRCUT, INTO_THE_HEAD, REFERENCE, STARTER


def run(*arguments):
    printed = io.StringIO()
    call_command(*map(str, arguments), stdout=printed)
    return [json.loads(line) for line in printed.getvalue().splitlines()]


def test_replay_goes_on_after_a_bad_line(tmp_path):
    lines = [json.dumps(STARTER), "not JSON", "", "{}", json.dumps(INTO_THE_HEAD)]
    env = product_environment(tmp_path)
    printed = rigroom("replay", HAIRCUT, "-", "--json", env=env, stdin="\n".join(lines)).stdout
    results = [json.loads(line) for line in printed.splitlines()]
    outcomes = [result["outcome"] for result in results]
    assert outcomes == ["completed", "invalid", "invalid", "refused"]
    assert results[1]["errors"][0]["code"] == "not-json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_replay_reads_an_indented_file_however_it_was_saved(tmp_path, encoding):
    file = tmp_path / "program.json"
    file.write_text(json.dumps(REFERENCE, indent=2), encoding, newline="\r\n")
    [result] = run("replay", HAIRCUT, file, "--json")
    assert result["score"]["final"] == pytest.approx(100)


def test_a_broken_indented_file_gets_one_error_with_its_line(tmp_path):
    file = tmp_path / "program.json"
    file.write_text('{\n  "nodes": [\n    oops\n  ]\n}')
    [result] = run("replay", HAIRCUT, file, "--json")
    assert "line 3" in result["errors"][0]["message"]


def test_replay_takes_a_challenge_file(tmp_path):
    vectors = ROOT / "tests/simulator/vectors"
    case = json.loads((vectors / "tall-arm.cases.jsonl").read_text().splitlines()[0])
    (tmp_path / "program.json").write_text(json.dumps(case["program"]))
    [result] = run(
        "replay", vectors / "tall-arm.challenge.json", tmp_path / "program.json", "--json"
    )
    assert result["score"] == pytest.approx(case["expect"]["score"])


def test_replay_names_the_file_that_it_cannot_use(tmp_path):
    broken = tmp_path / "challenge.json"
    broken.write_text('{"format": 1}')
    with pytest.raises(CommandError, match=r"challenge\.json is not a usable challenge"):
        run("replay", broken, "-")
    with pytest.raises(CommandError, match="neither a file nor a shipped challenge"):
        run("replay", "no-such-slug", "-")
    with pytest.raises(CommandError, match=r"Cannot read .*absent"):
        run("replay", HAIRCUT, tmp_path / "absent")
    (tmp_path / "blank").write_text(" \n")
    with pytest.raises(CommandError, match=r"no program in .*blank: it is empty"):
        run("replay", HAIRCUT, tmp_path / "blank")


def test_the_shipped_challenges_are_listed_and_shown_whole():
    [listed] = run("challenges", "list", "--json")
    assert {"slug": HAIRCUT, "title": "Neat Short Haircut", "rig": "arm"} in listed
    assert run("challenges", "show", HAIRCUT)[0]["reference"] == REFERENCE
