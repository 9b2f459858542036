"""Commands on a console that cannot show every character."""

import json
import subprocess
import sys

import pytest

from tests.support.processes import ROOT, product_environment
from tests.support.programs import HAIRCUT, REFERENCE

CONSOLES = {
    "ascii": {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
    "cp1252": {"PYTHONIOENCODING": "cp1252"},
}


def printed(console, folder, *arguments, stdin):
    env = product_environment(folder, **CONSOLES[console])
    command = [sys.executable, "manage.py", *arguments]
    done = subprocess.run(command, cwd=ROOT, env=env, input=stdin.encode(), capture_output=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode(console)


def test_replay_prints_its_score_in_ascii(tmp_path):
    line = printed("ascii", tmp_path, "replay", HAIRCUT, "-", stdin=json.dumps(REFERENCE))
    assert "final 100.0" in line


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_no_letter_of_a_name_is_lost_in_cp1252(tmp_path, flags):
    names = ["Zoë Müller", "𠮷田 王"]
    text = printed("cp1252", tmp_path, "roster", "preview", "-", *flags, stdin="\n".join(names))
    if flags:
        assert [student["name"] for student in json.loads(text)["students"]] == names
    else:
        assert "Zoë Müller" in text
        assert r"\u738b" in text
