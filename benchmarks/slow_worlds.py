"""What one student's twelve worst worlds cost another: `python -m benchmarks.slow_worlds [served]`.

The slow student tests and submits all the time. The other tests, submits and watches a run.
"""

import json
import statistics
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from benchmarks.language import MOVES, OPENINGS, SPIN
from benchmarks.replay import VECTORS
from benchmarks.round import installation
from benchmarks.round.poses import Stream
from simulator.language.vocabulary import GROUPS

# By name, since the tests' helpers have no annotations for mypy to check against.
clients, programs = (import_module(f"tests.support.{name}") for name in ("clients", "programs"))

SWINGS = f"{OPENINGS['arm']}for i in range(1900):\n    x = hair_distance()\n    {MOVES['arm']}\n"
# The padding makes it slow to check as well.
WORST = {"python": SWINGS + f"x = [{','.join('1' * 60)}]\n" * 480 + SPIN}
SAMPLES = 20
# The most that each may take beside the slow student, in ms.
TARGETS = {"Test": 250, "Submit, until its score": 500, "Pose lateness": 100}


def twelve_worlds() -> dict[str, Any]:
    document: dict[str, Any] = json.loads((VECTORS / "fine-hair.challenge.json").read_text())
    document["world"]["selfCollision"] = True
    more = [{"order": {"n": n}} for n in range(11)]
    return document | {"blocks": [*document["blocks"], *GROUPS], "moreWorlds": more}


@contextmanager
def slow_student(url: str, slug: str) -> Iterator[None]:
    client, is_over = clients.Client(url).as_visitor(), threading.Event()

    def test() -> None:
        while not is_over.is_set():
            client.api("POST", f"challenges/{slug}/test", {"program": WORST}).raise_for_status()

    def submit() -> None:
        while not is_over.wait(2.5):
            client.submit(WORST, slug).raise_for_status()

    # They wait for their own replays.
    client.timeout = None
    client.submit(WORST, slug).raise_for_status()
    threads = ThreadPoolExecutor()
    working = [threads.submit(test), threads.submit(submit)]
    try:
        yield
        for failed in filter(Future.done, working):
            failed.result()
    finally:
        is_over.set()


def measure(url: str) -> dict[str, list[float]]:
    client = clients.Client(url).as_visitor()
    with client.socket() as socket:

        def test() -> None:
            socket.send("test", program=programs.REFERENCE)
            socket.next("state", state="completed")

        def submit() -> None:
            client.submit(programs.REFERENCE).raise_for_status()
            socket.next("attempt")

        test()
        submit()
        timed = [(_ms(test), _ms(submit)) for _ in range(SAMPLES)]
        stream = Stream()
        socket.send("run", program=programs.program(programs.wait(5000), programs.wait(5000)))
        while not stream.frames or stream.frames[-1][1] < 10:
            at_ms = socket.next("frames")["frames"][-1]["atMs"]
            stream.frames.append((time.monotonic(), at_ms / 1000))
    tests, scores = map(list, zip(*timed, strict=True))
    late = [1000 * seconds for _due, seconds in stream.lateness()]
    return dict(zip(TARGETS, (tests, scores, late), strict=True))


def _ms(work: Callable[[], None]) -> float:
    time.sleep(0.3)
    started = time.monotonic()
    work()
    return 1000 * (time.monotonic() - started)


def main() -> int:
    start = installation.served if sys.argv[1:] == ["served"] else installation.embedded
    with start() as site:
        url, slug = site.urls[0], site.publish(twelve_worlds())
        alone = measure(url)
        with slow_student(url, slug):
            beside = measure(url)
        complaints = site.complaints()
    print("| Median and slowest | Alone | Beside the slow student | Target |")
    for name, target in TARGETS.items():
        cells = (
            f"{statistics.median(ms[name]):.0f}, {max(ms[name]):.0f} ms" for ms in (alone, beside)
        )
        verdict = " MISSED" if max(beside[name]) > target else ""
        print(f"| {name} | {' | '.join(cells)} | {target} ms |{verdict}")
    print(*complaints, sep="\n")
    return bool(complaints) or any(max(beside[name]) > most for name, most in TARGETS.items())


if __name__ == "__main__":
    sys.exit(main())
