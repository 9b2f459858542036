"""Times the language against its targets: `python -m benchmarks.language`.

Computation is timed beside CPython, and programs without sensors beside release 0.1.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from itertools import product
from operator import itemgetter
from typing import Any

from benchmarks import programs
from benchmarks.release import first_release
from benchmarks.replay import VECTORS, median_ms
from simulator import Challenge, blank_document, load_challenge, replay
from simulator.language.vocabulary import GROUPS
from simulator.rigs.arm.world import MAX_VOXELS

# A name, a figure, its target and their unit.
Row = tuple[str, float, float, str]

COMPUTATIONS = {
    "Arithmetic in a loop": "t = 0\nfor i in range(20000):\n    t = t + i * i % 7\n",
    "Recursion": "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nx = fib(18)\n",
    "Sorting a list": """\
def sort(xs):
    for i in range(len(xs)):
        for j in range(len(xs) - 1 - i):
            if xs[j] > xs[j + 1]:
                xs[j], xs[j + 1] = xs[j + 1], xs[j]
xs = []
for i in range(120):
    xs.append(i * 37 % 101)
sort(xs)
""",
    "A while with an if": """\
n, steps = 1, 0
for start in range(1, 250):
    n = start
    while n != 1:
        if n % 2 == 0:
            n //= 2
        else:
            n = 3 * n + 1
        steps += 1
""",
}
# MOVES moves, each after a reading. No two are alike, and the arm's go through the hair.
SENSING = {
    "arm, `head_distance`": ("arm", "head_distance()"),
    "arm, `hair_distance`": ("arm", "hair_distance()"),
    "cords, `tension`": ("cords", 'tension("A")'),
    "walker, `flag_distance`": ("walker", "flag_distance()"),
}
MOVES = {
    "arm": 'set_joint("baseYaw", (i % 2 * 2 - 1) * (45 - i / 100))',
    "cords": "move_to(1 + i % 2 + i / 1000, 1.5, 1.6)",
    "walker": "turn_crank(5 + i / 100)",
}
OPENINGS = {
    "arm": 'set_joint("shoulder", 90)\nset_joint("elbow", -110)\nset_joint("wrist", 0)\n',
    "cords": "",
    "walker": "",
}
SPIN = "while True:\n    x = sorted([str(0.1)])\n"
# Both sides are timed by this, in processes of their own.
TIMING = """
import json, sys, time, timeit
from simulator import load_challenge, replay
document, programs = json.load(sys.stdin)
challenge = load_challenge(document)
def best(program):
    work = lambda: replay(challenge, program).to_json()
    return min(timeit.repeat(work, timer=time.thread_time, number=1, repeat=15))
print(1000 * sum(map(best, programs)) / len(programs))
"""


def opened(rig: str) -> Challenge:
    document = blank_document(rig)
    if rig == "arm":
        document = json.loads((VECTORS / "tall-arm.challenge.json").read_text())
    if rig == "walker":
        document["world"]["goal"] = {"kind": "walk", "flag": 5000}
    return load_challenge(document | {"blocks": [*document["blocks"], *GROUPS]})


def python_ms(challenge: Challenge, text: str, ending: str | None = None, runs: int = 9) -> float:
    result = replay(challenge, {"python": text}).to_json()
    found = result["refusal"]["reason"] if "refusal" in result else result.get("errors")
    if result.get("cut") == []:
        raise SystemExit(f"A benchmark program cut no hair:\n{text}")
    if found != ending:
        raise SystemExit(f"A benchmark program ended with {found}:\n{text}")
    return median_ms(lambda: replay(challenge, {"python": text}).to_json(), runs)


def beside_the_first_release() -> Iterator[Row]:
    document: Any = json.loads((VECTORS / "tall-arm.challenge.json").read_text())
    challenge = load_challenge(document)
    with first_release() as folder:
        for count in (5, 20, 500):
            seeds = range(2 if count == 500 else 15)
            given = [
                document,
                [{"nodes": programs.clear_moves(challenge, count, n)} for n in seeds],
            ]
            timing = partial(subprocess.check_output, input=json.dumps(given), text=True)
            rounds = [
                [float(timing([sys.executable, "-c", TIMING], cwd=at)) for at in (folder, ".")]
                for _ in range(5)
            ]
            then, now = map(min, zip(*rounds, strict=True))
            yield f"{count} moves: {now:.2f} ms, and {then:.2f} in 0.1", now / then, 1.1, "×"


def sensing() -> Iterator[Row]:
    for name, (rig, sensor) in SENSING.items():
        challenge = opened(rig)
        text = f"{OPENINGS[rig]}for i in range(MOVES):\n    x = {sensor}\n    {MOVES[rig]}\n"
        few, many = (python_ms(challenge, text.replace("MOVES", n)) for n in ("50", "500"))
        yield f"50 sensed moves: {name}", few, 10, " ms"
        yield "  500, against 50", many / few, 12, "×"


def computing() -> Iterator[Row]:
    challenge = opened("cords")
    for name, text in COMPUTATIONS.items():
        # These four texts are the benchmark's own. No student's is ever given to Python.
        native = median_ms(partial(exec, compile(text, name, "exec"), {}), 15)
        yield f"{name}, against CPython", python_ms(challenge, text) / native, 30, "×"


def with_the_most_hair(document: dict[str, Any]) -> Challenge:
    """Each voxel becomes 27, up to the limit."""
    hair = document["world"]["hair"]
    parts = list(product(range(3), repeat=3))
    voxels = [[3 * x + i, 3 * y + j, 3 * z + k] for x, y, z in hair["initial"] for i, j, k in parts]
    voxels = sorted(voxels, key=itemgetter(1))[-MAX_VOXELS:]
    finer = {"voxelSize": hair["voxelSize"] / 3, "initial": voxels, "target": voxels[::2]}
    return load_challenge(document | {"world": document["world"] | {"hair": hair | finer}})


def worst() -> Iterator[Row]:
    fine = json.loads((VECTORS / "fine-hair.challenge.json").read_text())
    fine["blocks"] += ["move-tool", *GROUPS]
    fine["world"]["selfCollision"] = True
    arm, walker = load_challenge(fine), opened("walker")
    points = programs.points_in_the_hair(arm, 50)
    tour = "".join(f"move_tool({p['x']}, {p['y']}, {p['z']})\n" for p in points)
    swings = (
        f"{OPENINGS['arm']}for i in range(1900):\n    x = hair_distance()\n    {MOVES['arm']}\n"
    )
    bar = walker.machine.world.adjustable[0]
    legs = f"""\
for i in range(16):
    set_bar("{bar.id}", bar_length("{bar.id}") - 0.01)
    for j in range(120):
        turn_crank(3 + step_length() / 1000)
"""
    moves = "for i in range(2000):\n    move_to(1 + i % 2, 1.5, 1.5 + tension('A') / 1000)\n"
    for name, challenge, text in (
        ("arm, 1,900 sensed swings through fine hair", arm, swings),
        ("the same and 50 `move_tool`s", arm, swings + tour),
        ("the swings through 200,000 voxels", with_the_most_hair(fine), swings),
        ("cords, 2,000 sensed moves", opened("cords"), moves),
        ("walker, 16 legs and 1,920 sensed turns", walker, legs),
    ):
        ms = python_ms(challenge, text + SPIN, "too-many-steps", runs=3)
        yield f"Worst: {name}, then every step left", ms, 1000, " ms"


def main() -> int:
    missed = False
    for rows in (beside_the_first_release, sensing, computing, worst):
        for name, figure, target, unit in rows():
            missed |= figure > target
            verdict = " MISSED" if figure > target else ""
            print(f"| {name} | {figure:.2f}{unit} | {target}{unit} |{verdict}", flush=True)
    return missed


if __name__ == "__main__":
    sys.exit(main())
