"""Simultaneous rounds, from the lobby to the standings."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from benchmarks.round import workload
from benchmarks.round.browser import Browser, Program
from benchmarks.round.report import Report

# The last program is sent this long before its deadline.
MARGIN_S = 0.1
# How many people are finding their way into the lobby at any moment.
AT_ONCE = 35
# And how many are opening the workbench: a whole round does so together.
SEATED_AT_ONCE = 300
SETTLE_S = 2
POSE_LATE_MS = 100
STANDINGS_S = 5


@dataclass
class Plan:
    window_s: float
    streams: int
    stream_s: float
    # A visitor, the challenge and the program that they loop.
    hog: tuple[Browser, str, Program] | None


async def each(
    people: list[Browser], act: Callable[[Browser], Awaitable[Any]], at_once: int = AT_ONCE
) -> None:
    door = asyncio.Semaphore(at_once)

    async def in_turn(person: Browser) -> None:
        async with door:
            await act(person)

    await asyncio.gather(*map(in_turn, people))


class Lesson:
    def __init__(
        self, plan: Plan, hosts: list[Browser], players: list[Browser], report: Report
    ) -> None:
        self.plan, self.hosts, self.players, self.report = plan, hosts, players, report
        self.host_of = {one: hosts[n * len(hosts) // len(players)] for n, one in enumerate(players)}
        self.programs = {one: workload.own_program(n) for n, one in enumerate(players)}
        self.deadlines: dict[Browser, float] = {}
        stretches = bool(plan.streams) + bool(plan.hog)
        self.play_s = math.ceil(SETTLE_S + stretches * plan.stream_s + plan.window_s + 1)
        self.stretches: dict[str, tuple[float, float]] = {}

    async def run(self) -> None:
        cost, count = self.report.cost, len(self.players)
        with cost("the whole lesson", count, "player"):
            await each(self.hosts, self._host)
            with cost("joining, with the round's socket", count, "player"):
                await each(self.players, self._join)
            with cost("opening the workbench, with its socket", count, "player"):
                await self._start()
            if self.plan.streams:
                await self._stream()
            await asyncio.sleep(min(self.deadlines.values()) - self.plan.window_s - time.time() - 1)
            with cost("submitting, scoring and standings", count, "player"):
                await self._rush()
        await each([*self.hosts, *self.players], Browser.leave)
        self._judge_poses()
        await self._judge_results()

    async def _host(self, host: Browser) -> None:
        asked = {"challenge": workload.SLUG, "durationS": self.play_s + 8}
        await host.watch_round((await host.api("POST", "rounds", asked))["code"])

    async def _join(self, player: Browser) -> None:
        code = self.host_of[player].code
        await player.api("POST", f"rounds/{code}/join")
        await player.watch_round(code)

    async def _start(self) -> None:
        async def sit_down(player: Browser) -> None:
            await player.is_running.wait()
            setup = await player.api("GET", f"rounds/{player.code}/workbench")
            await player.open_workbench(workload.SLUG, setup["context"])

        await each(self.hosts, lambda host: self._steer(host, "start"))
        seated = asyncio.create_task(each(self.players, sit_down, SEATED_AT_ONCE))
        while True:
            is_seated = bool((await asyncio.wait([seated], timeout=1))[0])
            if is_seated:
                seated.result()
            # However long seating takes, the same time is left to play.
            if min(self.deadlines.values()) - time.time() < self.play_s:
                await each(self.hosts, lambda host: self._steer(host, "time", {"seconds": 10}))
            elif is_seated:
                return

    async def _steer(self, host: Browser, action: str, body: object = None) -> None:
        view = await host.api("POST", f"rounds/{host.code}/{action}", body)
        self.deadlines[host] = view["closesAt"] / 1000

    async def _stream(self) -> None:
        plan = self.plan

        async def keep_running(player: Browser, delay_s: float) -> None:
            await asyncio.sleep(delay_s)
            while time.time() < self.deadlines[self.host_of[player]]:
                await player.play("run", self.programs[player])

        for number in range(plan.streams):
            player = self.players[number * len(self.players) // plan.streams]
            player.keep(keep_running(player, number / plan.streams))
        await asyncio.sleep(SETTLE_S)
        with self.report.cost("streaming", round(plan.streams * plan.stream_s), "run's second"):
            started = time.time()
            await asyncio.sleep(plan.stream_s)
            self.stretches[f"{plan.streams} runs"] = (started, time.time())
        if plan.hog:
            visitor, slug, program = plan.hog
            await visitor.open_workbench(slug)
            started, loops = time.time(), 0
            while time.time() < started + plan.stream_s - 1:
                await visitor.play("test", program)
                loops += 1
            self.stretches[f"beside {loops} worst programs"] = (started, time.time())
            await visitor.leave()

    async def _rush(self) -> None:
        spread_s = self.plan.window_s - MARGIN_S
        sending = []
        for host in self.hosts:
            own = [player for player in self.players if self.host_of[player] is host]
            for number, player in enumerate(own):
                at = self.deadlines[host] - MARGIN_S - spread_s * number / len(own)
                sending.append(player.submit(self.programs[player], at))
        await asyncio.gather(*sending)
        for person in (*self.hosts, *self.players):
            await person.has_results.wait()

    def _judge_poses(self) -> None:
        if not self.plan.streams:
            return
        poses = [pose for one in self.players for run in one.streams for pose in run.lateness()]
        for player in self.players:
            player.streams.clear()

        def p99_ms(start: float, end: float) -> float:
            late = sorted(by for due, by in poses if start <= due < end)
            return 1000 * late[len(late) * 99 // 100] if late else math.inf

        for name, stretch in self.stretches.items():
            self.report.under(f"Pose lateness, p99, {name}", p99_ms(*stretch), POSE_LATE_MS, "ms")
        deadline = min(self.deadlines.values())
        in_rush = p99_ms(deadline - self.plan.window_s, deadline + STANDINGS_S)
        self.report.note("Pose lateness, p99, in the rush and grading", f"{in_rush:.1f} ms")

    async def _judge_results(self) -> None:
        report, players = self.report, self.players
        rows: dict[str, Any] = {}
        for host in self.hosts:
            view = await host.api("GET", f"rounds/{host.code}")
            rows |= {row["nickname"]: row for row in view["standings"]}
        deadline = {one: self.deadlines[self.host_of[one]] for one in players}
        in_time = [one for one in players if one.sent_at < deadline[one]]
        counted = [one for one in in_time if one.status != 409]
        lost = [one for one in counted if not workload.is_right(rows[one.name], self.programs[one])]
        report.none("Sent too late by this driver", len(players) - len(in_time))
        report.none("Sent in time and called late", len(in_time) - len(counted))
        report.none("Not acknowledged", sum(one.status != 202 for one in counted))
        report.none("Lost or wrongly scored", len(lost))
        slowest = max(one.answered_at - one.sent_at for one in players)
        report.note("Slowest answer to a submission", f"{slowest:.1f} s")
        waited = max(one.results_at - deadline[one] for one in players)
        report.under("Standings on the last screen, after the deadline", waited, STANDINGS_S, "s")
