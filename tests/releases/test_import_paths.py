"""Every module, class and function of a release can still be imported and called as it was."""

import inspect
import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from common.prepared import Prepared
from tests.support.processes import ROOT, product_environment

RECORDS = sorted(Path(__file__).with_name("import_paths_of").glob("*.json"))
# Details of a way of guessing encodings that is gone, and a logger.
DROPPED = {"MARKS", "SAMPLE_BYTES", "PUNCTUATION", "logger"}
WINDOWS_ONLY = {"config.server.winsock"}


def breaks_in(record):
    for module_name, names in record.items():
        if module_name in WINDOWS_ONLY and sys.platform != "win32":
            continue
        try:
            module = import_module(module_name)
        except ModuleNotFoundError:
            yield f"{module_name} is gone"
            continue
        for name, detail in names.items():
            at = f"{module_name}.{name}"
            if not hasattr(module, name):
                yield from () if name in DROPPED else (f"{at} is gone",)
            elif isinstance(detail, dict):
                found = getattr(module, name)
                fields = {key for base in found.__mro__ for key in inspect.get_annotations(base)}
                # An enum's `dir` leaves out its methods.
                members = {*dir(found), *vars(found), *fields, *getattr(found, "base_fields", ())}
                yield from (f"{at}.{member} is gone" for member in detail.keys() - members)
            elif detail is not None and not takes(getattr(module, name), detail):
                yield f"{at} no longer takes {detail}"


def takes(function, names):
    if isinstance(function, Prepared):
        function = function.query
    signature = inspect.signature(getattr(function, "run", function))
    spread = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)
    now = [each for each in signature.parameters.values() if each.kind not in spread]
    added = now[len(names) :]
    is_optional = all(each.default is not each.empty for each in added)
    return [each.name for each in now[: len(names)]] == names and is_optional


@pytest.mark.parametrize("record", RECORDS, ids=lambda path: path.stem)
def test_everything_that_a_release_offered_is_still_there(record, tmp_path):
    # In a process of its own, as a user's program would be, and since one import starts Twisted.
    asking = "import json; from tests.releases.test_import_paths import breaks_in; "
    asking += f"print(json.dumps(list(breaks_in(json.load(open({str(record)!r}))))))"
    command = [sys.executable, "manage.py", "shell", "--verbosity=0", "--command", asking]
    done = subprocess.run(command, cwd=ROOT, env=product_environment(tmp_path), capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    assert json.loads(done.stdout) == []


def test_each_kind_of_break_is_noticed():
    record = {"simulator": {"gone": None, "replay": ["challenge"], "Run": {"lost": None}}}
    assert len(list(breaks_in(record))) == 3


def test_an_old_path_works_as_a_programs_first_import_and_is_the_same_module():
    script = (
        "from simulator.relay import play_ahead\n"
        "from simulator.playback import Playback, polling\n"
        "import simulator.relay\n"
        "assert simulator.relay is polling and Playback is simulator.Playback"
    )
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
