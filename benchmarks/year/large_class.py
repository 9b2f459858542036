"""One class with 14,000 attempts, and one with ten times the students: pages, exports, deleting.

python -m benchmarks.year.large_class [--students N] [WORD ...]
"""

import argparse
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import psutil

from benchmarks.exports import resident_sizes
from benchmarks.year.__main__ import TARGET_S, in_school
from benchmarks.year.pages import PAGES, C

SIZES, LESSONS, TRIES = (35, 350), 40, 5
DOWNLOADS = {"Download: grades as CSV": C + "/gradebook/export/csv/"}
REST_S = 1
# What the list of classes holds for as long as a job runs.
IN_PROGRESS = "<progress"

# The tests' helpers have no annotations.
clients, people, programs, servers = (
    import_module(f"tests.support.{name}") for name in ("clients", "people", "programs", "server")
)


def timed(server: Any, name: str, act: Callable[[], object], queries: object = "") -> float:
    process = psutil.Process(server.popen.pid)
    with resident_sizes(process.pid) as memory:
        started, used = time.perf_counter(), sum(process.cpu_times()[:2])
        act()
        took, cpu = time.perf_counter() - started, sum(process.cpu_times()[:2]) - used
    print(f"{name:36}{took:8.2f}{cpu:8.2f}{queries!s:>9}{max(memory):8.0f}", flush=True)
    return took


def time_pages(server: Any, teacher: Any, pages: dict[str, str]) -> float:
    """Each on its second request, when challenges and templates have been read. The slowest."""
    queries, slowest = in_school(server, f"count_queries({list(pages.values())!r})"), 0.0
    for name, address in pages.items():
        teacher.get(address).raise_for_status()
        took = timed(server, name, partial(teacher.get, address), queries[address])
        slowest = slowest if name in DOWNLOADS else max(slowest, took)
    return slowest


def time_a_submission(server: Any) -> float:
    """Until its score. By a new visitor, since one person's submissions are rationed."""
    with closing(clients.Client(server.url).as_visitor()) as visitor, visitor.socket() as socket:
        started = time.perf_counter()
        visitor.submit(programs.REFERENCE).raise_for_status()
        socket.next("attempt")
        return time.perf_counter() - started


def time_job(server: Any, teacher: Any, name: str, address: str) -> None:
    """Meanwhile visitors submit."""
    waits: list[float] = []
    form = {"name": "Class 1", "csrfmiddlewaretoken": teacher.cookies["csrftoken"]}

    def ask() -> None:
        assert teacher.post(address, data=form).status_code == 302

    def see_through() -> None:
        while IN_PROGRESS in teacher.get("/classes/").text:
            waits.append(time_a_submission(server))
            time.sleep(REST_S)

    time_a_submission(server)
    timed(server, f"{name}: the request", ask)
    timed(server, f"{name}: the rest", see_through)
    if waits:
        waits.sort()
        middle, most = waits[len(waits) // 2], waits[-1]
        print(f"  Submit until its score, {len(waits)} times: {middle:.2f}, at most {most:.2f}")


def run(students: int, words: list[str]) -> bool:
    def is_wanted(name: str) -> bool:
        return not words or any(word.lower() in name.lower() for word in words)

    with tempfile.TemporaryDirectory() as folder, servers.Server(Path(folder)) as server:
        names = in_school(server, f"fill(1, {students}, {LESSONS}, {TRIES})")
        teacher, room = people.signed_in_client(server, names), C.format(**names)
        teacher.timeout = None
        print(f"\n{names['size']}\n{'':36}{'s':>8}{'CPU':>8}{'queries':>9}{'MB':>8}")
        timed(server, "At rest", partial(teacher.get, "/classes/"))
        chosen = {name: address for name, address in (PAGES | DOWNLOADS).items() if is_wanted(name)}
        pages = {name: address.format(**names) for name, address in chosen.items()}
        slowest = time_pages(server, teacher, pages)
        for name, address in (
            ("Export the class", f"{room}/settings/prepare-export/"),
            ("Delete an assignment", f"{room}/assignments/{names['task']}/delete/"),
            ("Delete the class", f"{room}/settings/delete/"),
        ):
            if is_wanted(name):
                time_job(server, teacher, name, address)
    return slowest < TARGET_S


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="only the rows whose names hold one of these")
    parser.add_argument("--students", type=int, help=f"one size, in place of {SIZES}")
    asked = parser.parse_args()
    are_met = [run(size, asked.words) for size in ([asked.students] if asked.students else SIZES)]
    print(f"MB is the server's peak resident size. The target for a page is {TARGET_S} s.")
    return 0 if all(are_met) else 1


if __name__ == "__main__":
    sys.exit(main())
