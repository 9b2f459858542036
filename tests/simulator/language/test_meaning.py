"""What is accepted means what it means in CPython, in either face."""

import json
import sys
from collections import Counter

import pytest

from simulator import replay
from simulator.language.faces import faces_of
from tests.simulator.language.generating import program
from tests.simulator.language.support import by_cpython, printed, room, run, without_places

# Newer Pythons sum floats differently.
pytestmark = pytest.mark.skipif(sys.version_info[:2] != (3, 11), reason="CPython 3.11 is the judge")
SEEDS = [range(400), pytest.param(range(400, 4000), marks=pytest.mark.slow)]


def nodes_of(text):
    return faces_of({"python": text}, room().vocabulary)["nodes"]


def as_a_browser_sends(value):
    """JavaScript writes 2.0 as 2."""
    whole = lambda text: int(n) if (n := float(text)).is_integer() else n  # noqa: E731
    return json.loads(json.dumps(value), parse_float=whole)


@pytest.mark.parametrize("seeds", SEEDS, ids=["some", "many"])
def test_generated_programs_print_what_cpython_prints_and_fail_where_it_fails(seeds):
    endings = Counter()
    for seed in seeds:
        text = program(seed)
        result = run(text)
        refusal = result.get("refusal") or next(iter(result.get("errors", [])), None)
        ending = refusal and (refusal.get("reason") or refusal["code"])
        endings[ending] += 1
        # Our own limits, and text formatting with %, which the language leaves out.
        if ending in ("too-large", "too-many-steps") or (refusal and "%" in refusal["message"]):
            continue
        ours = result.get("printed", []), refusal and (ending, refusal["line"])
        assert ours == by_cpython(text), f"seed {seed}\n{text}"
    assert endings[None] > len(seeds) / 4
    assert endings["too-large"] + endings["too-many-steps"] < len(seeds) / 10
    faults = {"unset-variable", "wrong-type", "division-by-zero", "index-out-of-range"}
    assert faults <= set(endings)


@pytest.mark.parametrize("seeds", SEEDS, ids=["some", "many"])
def test_ir_to_python_and_back_is_the_identity_with_the_same_result(seeds):
    for seed in seeds[: len(seeds) // 2]:
        nodes = as_a_browser_sends(nodes_of(program(seed)))
        text = faces_of({"nodes": nodes}, room().vocabulary)["python"]
        assert without_places(nodes_of(text)) == without_places(nodes), f"seed {seed}\n{text}"
        results = [replay(room(), each).to_json() for each in ({"nodes": nodes}, {"python": text})]
        assert without_places(results[0]) == without_places(results[1])


@pytest.mark.parametrize(
    "text",
    [
        "print(2.0, 7 // 2.0, -2 ** 2, (-2) ** 2, 2 ** -1, 10 ** 15, 1e16, 0.1 + 0.2, True + True)",
        "print(round(2.5), round(3.5), round(2.675, 2), round(25, -1), -7 // 2, -7 % 3)",
        "print(sum([0.1] * 10), sum([[1], [2]], []), min('b', 'a'), max([1, 1.0]), int(' 1_0 '))",
        "a = [1]\nb = a\nb += [2]\nb = b + [3]\nprint(a, b, [[0]] * 2, 'ab' * -1, [] * 10 ** 15)",
        "xs = [1, 2]\nfor x in xs:\n    if x < 4:\n        xs.append(x + 2)\nprint(xs, x)",
        "for _ in range(2):\n    print(_)\nprint(_)",
        "def max(a, b):\n    return 'mine'\nsum = 3\nprint(max(1, 2), sum)",
        "def f(n):\n    return 1 if n < 2 else n * f(n - 1)\nprint(f(15))",
        "x = 1\ndef f():\n    global x\n    for x in [5]:\n        pass\nprint(f(), x)",
        "x = 1\ndef f():\n    x += 1\nprint('before')\nf()",
        "f()\ndef f():\n    pass",
        "def f(x):\n    print(x)\n    return x\nprint(f(1) < f(0) < f(2), f(0) and 1, f([]) or 3)",
        "xs = [0, 1]\ni = 0\ni, xs[i] = 1, 9\nprint(xs)",
        "from math import *\nprint(floor(-pi), radians(180), cos(0))",
        "import math as m\nprint(m.sqrt(-1))",
        '"""A docstring."""\nif 1: print("one"); print(f"{\'a\'}{1 > 0}" "b")',
        "if 0:\n    pass\nelif 1 / 0:\n    pass",
        "\ufeffnaïve = 1\r\nif naïve:\r\n\tprint(naïve)\r\n",
    ],
)
def test_corners_of_the_language(text):
    result = run(text)
    assert "errors" not in result
    refusal = result.get("refusal")
    ours = result.get("printed", []), refusal and (refusal["reason"], refusal["line"])
    assert ours == by_cpython(text.removeprefix("\ufeff"))


def test_comments_keep_their_places_through_blocks():
    text = (
        "# Tidy up\n"
        "def lift(z):  # straight up\n"
        "    # slowly\n"
        "    move_by(0, 0, z)\n"
        "    # done\n"
        "\n"
        "if holding():\n"
        "    lift(0.1)  # a little\n"
        "elif gripper_z() > 2:  # high\n"
        "    pass\n"
        "else:\n"
        "    if True:\n"
        '        print(f"{1.0} m")\n'
        "# The end\n"
    )
    nodes = nodes_of(text)
    faces = faces_of({"nodes": nodes}, room().vocabulary)
    assert faces["python"] == text
    assert faces["lines"] == faces_of({"python": text}, room().vocabulary)["lines"]
    assert run(text)["metrics"]["sourceBlockCount"] == 8


def test_unfinished_blocks_print_with_gaps_and_come_back():
    nodes = [{"type": "while", "condition": None, "body": [{"type": "move-by", "x": 1}]}]
    text = faces_of({"nodes": nodes}, room().vocabulary)["python"]
    assert text == "while ...:\n    move_by(1, ..., ...)\n"
    assert [error["line"] for error in run(text)["errors"]] == [2, 1]


def test_a_text_that_an_f_string_cannot_hold_is_joined():
    parts = ["<", {"type": "list", "items": ["it's"]}]
    nodes = [{"type": "print", "values": [{"type": "format", "parts": parts}]}]
    text = faces_of({"nodes": nodes}, room().vocabulary)["python"]
    assert printed(text) == replay(room(), {"nodes": nodes}).to_json()["printed"] == ['<["it\'s"]']
