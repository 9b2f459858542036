"""Plays rounds against a server of its own: `python -m benchmarks.round --help`."""

import argparse
import asyncio
import gc
import math
import signal
import statistics
import sys
import time
from itertools import count
from pathlib import Path

import psutil

from benchmarks.release import ROOT, built_first_release
from benchmarks.round import installation, workload
from benchmarks.round import script as steps
from benchmarks.round.browser import Browser
from benchmarks.round.installation import Installation, resident_mb
from benchmarks.round.lesson import MARGIN_S, STATIC, Lesson, Plan
from benchmarks.round.recording import record
from benchmarks.round.report import Report
from benchmarks.round.script import Script
from benchmarks.yardstick import yardstick
from common.open_files import allow_many_open_files

PROFILES: dict[str, dict[str, object]] = {
    "embedded": {"players": 300, "streams": 100, "standings": 2},
    "sensing": {"players": 300, "streams": 0, "standings": 5, "challenge": workload.SENSING},
    "served": {"players": 1000, "streams": 0, "standings": 5},
}
FIRST_RELEASE_MOST_PLAYERS = 500
CPU_PERCENT_OF_FIRST_RELEASE = 100 / 3
COMPARED = (steps.JOIN, steps.WORKBENCH, steps.SAVES, steps.SUBMIT, steps.STANDINGS)
TEST_MS = 50
SERVED_RATE = 200
EMBEDDED_MB = 500
SOAK_GROWTH_PERCENT = 5
GIVE_UP_S = 1200


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.round")
    parser.add_argument("profile", nargs="?", choices=PROFILES, default="embedded")
    parser.add_argument("--alone", action="store_true", help="without release 0.1 beside it")
    parser.add_argument("--challenge", default=workload.HAIRCUT)
    parser.add_argument("--players", type=int)
    parser.add_argument("--rounds", type=int, default=1, help="played at the same time")
    parser.add_argument("--window", type=float, default=2, help="all submit in the last so many s")
    parser.add_argument("--streams", type=int, help="players who keep pressing Run")
    parser.add_argument("--stream-seconds", type=float, default=10)
    parser.add_argument("--runs-in-rush", action="store_true", help="until the deadline")
    parser.add_argument("--cached", action="store_true", help="no static files: fewer sockets")
    parser.add_argument("--webs", type=int, default=2, help="served: web processes")
    parser.add_argument("--workers", type=int, default=2, help="served: workers")
    parser.add_argument("--soak", type=float, default=0, help="play again for so many seconds")
    parser.set_defaults(**PROFILES[parser.parse_args().profile])
    options = parser.parse_args()
    if not (1 <= options.rounds <= options.players >= options.streams >= 0):
        parser.error("There must be a round, and no more rounds or streams than players.")
    if options.window < MARGIN_S or options.stream_seconds < 2:
        parser.error(f"The least window is {MARGIN_S} s, and the least streaming 2 s.")
    return options


async def watch_memory(target: Installation, samples: list[float]) -> None:
    family = target.own_processes()
    while True:
        samples.append(resident_mb(family))
        await asyncio.sleep(0.5)


async def play(options: argparse.Namespace, script: Script, report: Report) -> None:
    target, serial = report.installation, count()

    def people(title: str, many: int) -> list[Browser]:
        urls = target.urls
        return [Browser(urls[n % len(urls)], f"{title}{next(serial)}") for n in range(many)]

    plan = Plan(
        options.challenge,
        options.window,
        options.streams,
        options.stream_seconds,
        options.runs_in_rush,
        options.standings,
        hog=None,
        is_cached=options.cached,
    )
    if options.streams:
        document, program = workload.worst_case()
        plan.hog = (target.publish(document), program)
    peaks: list[float] = []
    started = time.monotonic()
    while not peaks or time.monotonic() < started + options.soak:
        samples: list[float] = []
        watching = asyncio.create_task(watch_memory(target, samples))
        hosts, players = people("Host", options.rounds), people("Player", options.players)
        await asyncio.wait_for(Lesson(plan, script, hosts, players, report).run(), GIVE_UP_S)
        watching.cancel()
        peaks.append(max(samples))
        report.note(f"Peak memory, {time.monotonic() - started:.0f} s in", f"{peaks[-1]:.0f} MB")
        gc.collect()

    if options.profile == "served":
        report.over("Submissions stored and scored", report.rate, SERVED_RATE, "a second")
    else:
        report.under("Memory of the server and its children", max(peaks), EMBEDDED_MB, "MB")
    if options.soak:
        warm = len(peaks) // 3 + 1
        growth = 100 * (max(peaks[warm:], default=float("inf")) / max(peaks[:warm]) - 1)
        report.under("Growth in memory after the first third", growth, SOAK_GROWTH_PERCENT, "%")


def measure(options: argparse.Namespace, root: Path) -> Report:
    with (
        installation.served(root, options.webs, options.workers)
        if options.profile == "served"
        else installation.embedded(root)
    ) as target:
        report = Report(target)
        try:
            script = record(target.urls[0], options.challenge)
            for step in steps.STEPS:
                report.note(f"Recorded: {step}", script.summary(step))
            test_ms = statistics.median(script.test_ms)
            report.under("Test, click to result, median", test_ms, TEST_MS, "ms")
            asyncio.run(play(options, script, report))
        finally:
            complaints = target.complaints()
            print(*complaints[:5], sep="\n", end="\n" * bool(complaints))
    report.none("Errors in the servers' logs", len(complaints))
    report.note("Yardstick", yardstick())
    return report


def compare(now: Report, first: Report) -> None:
    for visit, names in (("first", (*COMPARED, STATIC)), ("later", COMPARED)):
        ours, theirs = (sum(one.cpu_ms.get(name, 0) for name in names) for one in (now, first))
        name = f"CPU of a {visit} visit: {ours:.0f} ms, and {theirs:.0f} in 0.1"
        now.under(name, 100 * ours / theirs, CPU_PERCENT_OF_FIRST_RELEASE, "%")


def main() -> int:
    options = read_options()
    allow_many_open_files()
    # So that the servers are stopped then too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A pause of the driver's would count against the server.
    gc.disable()
    print(", ".join(f"{name} {value}" for name, value in vars(options).items()), flush=True)
    report = measure(options, ROOT)
    # Release 0.1 has no sensors.
    if not options.alone and options.challenge == workload.HAIRCUT:
        options.rounds = max(
            options.rounds, math.ceil(options.players / FIRST_RELEASE_MOST_PLAYERS)
        )
        print(f"\nRelease 0.1, in {options.rounds} at once. Its misses do not count.")
        with built_first_release() as folder:
            first = measure(options, folder)
        print()
        compare(report, first)
    report.note("The driver's CPU time, in no figure above", f"{time.process_time():.1f} s")
    report.note("Load average", f"{psutil.getloadavg()[0]:.1f} on {psutil.cpu_count()} cores")
    return int(report.misses > 0)


if __name__ == "__main__":
    sys.exit(main())
