"""Plays rounds against a server of its own: `python -m benchmarks.round --help`."""

import argparse
import asyncio
import gc
import signal
import sys
import time

import aiohttp
import psutil

from benchmarks.round import installation, workload
from benchmarks.round.browser import Browser
from benchmarks.round.installation import Installation, resident_mb
from benchmarks.round.lesson import MARGIN_S, Lesson, Plan, each
from benchmarks.round.report import Report
from benchmarks.yardstick import yardstick
from common.open_files import allow_many_open_files

PROFILES = {
    "embedded": {"players": 300, "rounds": 1, "window": 1, "streams": 100},
    "served": {"players": 1000, "rounds": 30, "window": 15, "streams": 0},
}
EMBEDDED_MB = 500
SOAK_GROWTH_PERCENT = 5
GIVE_UP_S = 400


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.round")
    parser.add_argument("profile", nargs="?", choices=PROFILES, default="embedded")
    parser.add_argument("--players", type=int)
    parser.add_argument("--rounds", type=int, help="played at the same time")
    parser.add_argument("--window", type=float, help="all submit in the last so many seconds")
    parser.add_argument("--streams", type=int, help="players who keep pressing Run")
    parser.add_argument("--stream-seconds", type=float, default=10)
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


async def play(options: argparse.Namespace, target: Installation, report: Report) -> None:
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
    ) as session:

        def people(title: str, count: int) -> list[Browser]:
            urls = target.urls
            return [Browser(session, urls[n % len(urls)], f"{title} {n}") for n in range(count)]

        hosts, players = people("Host", options.rounds), people("Player", options.players)
        plan = Plan(options.window, options.streams, options.stream_seconds, None)
        if options.streams:
            document, program = workload.worst_case()
            plan.hog = (people("Visitor", 1)[0], target.publish(document), program)
        await each(hosts, Browser.sign_in)
        with report.cost("signing in as a guest (two requests)", len(players), "player"):
            await each(players, Browser.sign_in)

        peaks: list[float] = []
        started = time.monotonic()
        while not peaks or time.monotonic() < started + options.soak:
            samples: list[float] = []
            watching = asyncio.create_task(watch_memory(target, samples))
            lesson = Lesson(plan, hosts, players, report)
            await asyncio.wait_for(lesson.run(), GIVE_UP_S + lesson.play_s)
            watching.cancel()
            peaks.append(max(samples))
            report.note(
                f"Peak memory, {time.monotonic() - started:.0f} s in", f"{peaks[-1]:.0f} MB"
            )
            gc.collect()

    report.none("Sockets dropped", sum(one.dropped_sockets for one in hosts + players))
    if options.profile == "embedded":
        report.under("Memory of the server and its children", max(peaks), EMBEDDED_MB, "MB")
    if options.soak:
        warm = len(peaks) // 3 + 1
        growth = 100 * (max(peaks[warm:], default=float("inf")) / max(peaks[:warm]) - 1)
        report.under("Growth in memory after the first third", growth, SOAK_GROWTH_PERCENT, "%")


def main() -> int:
    options = read_options()
    allow_many_open_files()
    # So that the servers are stopped then too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A pause of the driver's would count against the server.
    gc.disable()
    print(", ".join(f"{name} {value}" for name, value in vars(options).items()), flush=True)
    with getattr(installation, options.profile)() as target:
        report = Report(target)
        try:
            asyncio.run(play(options, target, report))
        finally:
            complaints = target.complaints()
            print(*complaints[:5], sep="\n", end="\n" * bool(complaints))
    report.none("Errors in the servers' logs", len(complaints))
    report.note("The driver's CPU time", f"{time.process_time():.1f} s")
    report.note("Load average", f"{psutil.getloadavg()[0]:.1f} on {psutil.cpu_count()} cores")
    report.note("Yardstick", yardstick())
    return int(report.misses > 0)


if __name__ == "__main__":
    sys.exit(main())
