import io
import json

from django.core.management import call_command

from tests.support.worlds import FAILS_THE_LAST, ducks


def replayed(folder, text, *flags, encoding="utf-8", **changes):
    (folder / "ducks.json").write_text(json.dumps(ducks() | changes))
    (folder / "Mine.PY").write_text(text, encoding, newline="\r\n")
    arguments = (folder / "ducks.json", folder / "Mine.PY", *flags)
    call_command("replay", *map(str, arguments), stdout=(said := io.StringIO()))
    return said.getvalue().splitlines()


def test_a_python_file_is_replayed_in_every_world(tmp_path):
    headline, *details, refused, printed = replayed(tmp_path, FAILS_THE_LAST["python"])
    assert headline.startswith("completed · completion 75.0")
    assert details[:4] == [
        "  world 1 · passed · progress 100.0",
        "    > 1",
        "  world 2 (hidden) · passed · progress 100.0",
        "    > 2.8751",
    ]
    assert refused.startswith("  world 4 (hidden) · refused · line 8 · ")
    assert printed == "    > 0.6257"
    [line] = replayed(tmp_path, FAILS_THE_LAST["python"], "--json", encoding="utf-16")
    assert json.loads(line)["metrics"]["executedCommandCount"] == 3


def test_mistakes_have_their_lines_and_printing_cannot_steer_the_terminal(tmp_path):
    assert replayed(tmp_path, "grip()\ngripp()")[0].startswith("invalid · Line 2: There is no ")
    printed = replayed(tmp_path, r'print("a\x1b[2Jb\nc")', moreWorlds=[])[1:]
    assert printed == ["  > a [2Jb", "  > c"]
