"""No text and no JSON gets anything but an ordinary result, and none gets it slowly."""

import json
import subprocess
import sys
from random import Random

import pytest

from simulator import inspect_program, record, replay
from simulator.language.faces import faces_of
from tests.simulator.language.generating import program
from tests.simulator.language.support import printed, room, run
from tests.simulator.support import assert_storable
from tests.support.processes import ROOT

MONSTERS = {
    "print(9**9**9)": "too-large",
    "print(2.0**9999)": "too-large",
    "x = 2\nwhile True:\n    x *= x": "too-large",
    "x = 'ab'\nwhile True:\n    x += x": "too-large",
    "x = [0] * 10**15": "too-large",
    "x = float('nan')": "too-large",
    "x = int('9' * 999)": "too-large",
    "x = []\nx.append(x)\nprint(x)": "too-large",
    "x = [0]\ny = [x]\nx[0] = y": "too-large",
    "x = []\nx += [[x]]": "too-large",
    "x = []\nfor i in range(9999):\n    x = [x]\nprint(x == x)": "too-large",
    "x = []\nfor i in range(45):\n    x = [x, x]\nprint(x)": "too-many-steps",
    "x = []\nwhile True:\n    x = [x] + []": "too-many-steps",
    "x = []\ny = x\nwhile True:\n    y.append([])\n    y = y[0]": "too-many-steps",
    "x = y = 0": "not-in-the-language",
    "f = '%999999999d'\nprint(f % 1)": "wrong-type",
    "x = round(5, -10**15) / 0": "division-by-zero",
    "for i in range(10**15):\n    pass": "too-many-steps",
    "x = [0] * 1000\nwhile True:\n    y = sorted(x)": "too-many-steps",
    "x = ['a' * 1000] * 100\nprint(x)": "too-large",
    "x = " + "(" * 5000 + "1" + ")" * 5000: "too-deep",
    "x = " + "-" * 60_000 + "1": "too-deep",
    "x = " + "1+" * 30_000 + "1": "too-deep",
    "x = " + "f(1,2)+" * 9000 + "1": "too-deep",
    "x = " + "lambda a,b:" * 5000 + "1": "too-deep",
    "x = f'{" + "1+" * 30_000 + "1}'": "too-deep",
    "x = f'{" + "-" * 1900 + "1}'": "too-deep",
    "x = " + "[" * 31 + "1 1" + "]" * 31: "syntax",
    "x = 0x" + "f" * 9000: "too-large",
    "".join(" " * n + "if 1:\n" for n in range(90)) + " " * 90 + "pass": "too-deep",
    "if 0:\n    pass\n" + "elif 0: pass\n" * 990: "too-many-blocks",
    "pass\n" * 1001: "too-large",
    "#" * 70_000: "too-large",
}
UNDER_A_CAP = """
import json, resource, sys
from tests.simulator.language.support import room, run
room()
size = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (size + 64 * 2**20,) * 2)
results = map(run, json.load(sys.stdin))
endings = [r["refusal"]["reason"] if "refusal" in r else r["errors"][0]["code"] for r in results]
print(json.dumps(endings))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")
def test_monstrous_programs_are_refused_within_64_more_megabytes():
    done = subprocess.run(
        [sys.executable, "-c", UNDER_A_CAP],
        input=json.dumps(list(MONSTERS)),
        capture_output=True,
        text=True,
        cwd=ROOT,
    )
    assert done.returncode == 0, done.stderr
    found = dict(zip(MONSTERS, json.loads(done.stdout), strict=True))
    assert {text[:60]: got for text, got in found.items() if got != MONSTERS[text]} == {}


def test_each_limit_can_be_reached():
    assert run("for i in range(2000):\n    wait(0)")["metrics"]["executedCommandCount"] == 2000
    assert len(printed("for i in range(200):\n    print(i)")) == 200
    assert printed("print(len([0] * 1000), len('a' * 1000))") == ["1000 1000"]
    assert printed("for i in range(199_000):\n    pass") == []
    assert run("for i in range(200_000):\n    pass")["refusal"]["reason"] == "too-many-steps"


def test_fifty_calls_of_the_most_deeply_nested_function_fit():
    ifs = "".join("    " * level + "if True:\n" for level in range(1, 20))
    deep = "max(0, " * 26 + "f(n - 1) if n else 7" + ")" * 26
    text = f"def f(n):\n{ifs}{'    ' * 20}return {deep}\nprint(f(DEPTH))"
    limit = sys.getrecursionlimit()
    traced = record(room(), {"python": text.replace("DEPTH", "49")}, traced=True)
    assert traced.result["printed"] == ["7"]
    assert run(text.replace("DEPTH", "50"))["refusal"]["reason"] == "too-deep"
    assert sys.getrecursionlimit() == limit


SCRAPS = [*"()[]{}:,.'\"\\#=*-\n\t\f\0 \ud800¿", "f'", "not ", "else", "def ", "...", "1e308", "_"]
JUNK = [
    *(None, True, 0, -1.5, 10**400, float("nan"), "", "a", "in", "\0", "\ud800", [], [[]], {}),
    *({"type": "decimal", "value": 10**400}, {"type": "call", "name": "range", "args": []}),
    *("if", "def", "comment", "call", "compare", "item", "format", "repeat", "grip", "wait"),
]
ROUNDS = [300, pytest.param(5000, marks=pytest.mark.slow)]


def survives(value):
    recording = record(room(), value, traced=True)
    assert_storable([recording.result, recording.trace])
    inspection = inspect_program(room(), value, "b2", 0, True, with_faces=True)
    json.dumps(inspection, allow_nan=False)
    return recording.result["outcome"]


@pytest.mark.parametrize("rounds", ROUNDS)
@pytest.mark.timeout(900)
def test_damaged_text_gets_an_ordinary_result(rounds):
    outcomes = set()
    for seed in range(rounds):
        random, text = Random(seed), program(seed % 500)
        for _ in range(random.randint(1, 3)):
            at, source = random.randrange(len(text)), random.randrange(len(text))
            put = random.choice([random.choice(SCRAPS), "", text[source : source + 9]])
            text = text[:at] + put + text[at + random.randrange(4) :]
        outcomes.add(survives({"python": text}))
    assert outcomes == {"completed", "refused", "invalid"}


def slots_in(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots_in(value[key])


@pytest.mark.parametrize("rounds", ROUNDS)
@pytest.mark.timeout(900)
def test_damaged_ir_gets_an_ordinary_result(rounds):
    outcomes = set()
    for seed in range(rounds):
        random = Random(seed)
        nodes = faces_of({"python": program(seed % 500)}, room().vocabulary)["nodes"]
        slots = list(slots_in(nodes))
        (holder, key), (other, other_key) = random.sample(slots, 2)
        if random.random() < 0.2:
            del holder[key]
        else:
            holder[key] = random.choice(
                [random.choice(JUNK), json.loads(json.dumps(other[other_key]))]
            )
        outcomes.add(survives({"nodes": nodes}))
    assert outcomes == {"completed", "refused", "invalid"}


@pytest.mark.parametrize(
    "wrap",
    [
        lambda inner: {"type": "unary", "op": "-", "value": inner},
        lambda inner: {"type": "format", "parts": [inner]},
    ],
)
def test_a_deeply_nested_expression_is_invalid(wrap):
    node = 1
    for _ in range(20_000):
        node = wrap(node)
    deep = {"nodes": [{"type": "wait", "durationMs": node}]}
    assert replay(room(), deep).errors[0]["code"] == "too-deep"
    assert survives(deep) == "invalid"
