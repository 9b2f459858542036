"""Simultaneous rounds, from the door to the standings."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from benchmarks.round import script as steps
from benchmarks.round import workload
from benchmarks.round.browser import Browser
from benchmarks.round.report import Report
from benchmarks.round.script import Part, Program, Script

# The last program is sent this long before its deadline.
MARGIN_S = 0.1
# How many people are busy with a step at any moment.
AT_ONCE = 35
SETTLE_S = 2
# Ending a round early leaves this long.
LAST_CALL_S = 5
POSE_LATE_MS = 100
STATIC = "static files, on a first visit"


@dataclass
class Plan:
    slug: str
    window_s: float
    streams: int
    stream_s: float
    runs_in_rush: bool
    standings_s: float
    # A challenge, and the program that a visitor loops on it.
    hog: tuple[str, Program] | None
    is_cached: bool


async def each(people: list[Browser], act: Callable[[Browser], Awaitable[Any]]) -> None:
    door = asyncio.Semaphore(AT_ONCE)

    async def in_turn(person: Browser) -> None:
        async with door:
            await act(person)

    await asyncio.gather(*map(in_turn, people))


class Lesson:
    def __init__(
        self,
        plan: Plan,
        script: Script,
        hosts: list[Browser],
        players: list[Browser],
        report: Report,
    ) -> None:
        self.plan, self.script, self.report = plan, script, report
        self.hosts, self.players = hosts, players
        self.host_of = {one: hosts[n * len(hosts) // len(players)] for n, one in enumerate(players)}
        self.deadlines: dict[Browser, float] = {}
        self.stretches: dict[str, tuple[float, float]] = {}
        self.runners = [players[n * len(players) // plan.streams] for n in range(plan.streams)]
        self.is_streaming = True

    async def run(self) -> None:
        await each(self.hosts, self._host)
        for player in self.players:
            programs = workload.own_programs(self.plan.slug, player.name)
            code = self.host_of[player].code
            player.part = Part(self.script, player.name, code, next(programs), programs)

        await self._all_do(steps.JOIN)
        await each(self.players, self._learn_id)
        # Apart from the steps that fetch them, since only a first visit does.
        if not self.plan.is_cached:
            with self.report.cost(STATIC, len(self.players), "player"):
                await each(self.players, self._fetch_static_files)
        await self._all_do(steps.WORKBENCH, first=self._start)
        await self._all_do(steps.SAVES)
        await self._all_do(steps.TEST)
        if self.plan.streams:
            await self._stream()
        await self._rush()
        await self._all_do(steps.STANDINGS)

        self._judge_poses()
        await self._judge_results()
        await each([*self.hosts, *self.players], Browser.leave)

    async def _host(self, host: Browser) -> None:
        await host.sign_in()
        asked = {"challenge": self.plan.slug, "durationS": 3600}
        await host.watch_round((await host.api("POST", "rounds", asked))["code"])

    async def _all_do(self, step: str, first: Callable[[], Awaitable[None]] | None = None) -> None:
        if not self.script.steps[step]:
            return
        with self.report.cost(step, len(self.players), "player"):
            if first:
                await first()
            await each(self.players, lambda player: player.perform(step, static=False))

    async def _learn_id(self, player: Browser) -> None:
        player.part.person = (await player.api("GET", "me"))["user"]["id"]

    async def _fetch_static_files(self, player: Browser) -> None:
        for step in steps.STEPS:
            await player.perform(step, static=True)

    async def _start(self) -> None:
        await each(self.hosts, lambda host: self._steer(host, "start"))
        for player in self.players:
            await player.is_running.wait()

    async def _steer(self, host: Browser, action: str) -> None:
        view = await host.api("POST", f"rounds/{host.code}/{action}")
        self.deadlines[host] = view["closesAt"] / 1000

    async def _stream(self) -> None:
        plan = self.plan

        async def keep_running(player: Browser, delay_s: float) -> None:
            await asyncio.sleep(delay_s)
            while self.is_streaming:
                await player.play("run", player.part.program)

        for number, player in enumerate(self.runners):
            player.keep(keep_running(player, number / plan.streams))
        await asyncio.sleep(SETTLE_S)
        with self.report.cost("streaming", round(plan.streams * plan.stream_s), "run's second"):
            started = time.time()
            await asyncio.sleep(plan.stream_s)
            self.stretches[f"{plan.streams} runs"] = (started, time.time())
        if plan.hog:
            slug, program = plan.hog
            visitor = Browser(self.hosts[0].url, "Visitor")
            await visitor.sign_in()
            await visitor.open_workbench(f"/ws/challenges/{slug}/?context=practice")
            started, loops = time.time(), 0
            while time.time() < started + plan.stream_s - 1:
                await visitor.play("test", program)
                loops += 1
            self.stretches[f"beside {loops} worst programs"] = (started, time.time())
            await visitor.leave()

    async def _stop_runs(self, at: float = 0) -> None:
        await asyncio.sleep(at - time.time())
        self.is_streaming = False
        await each(self.runners, Browser.stop_run)

    async def _rush(self) -> None:
        plan = self.plan
        if not plan.runs_in_rush:
            await self._stop_runs()
        planned = time.time() + max(plan.window_s + 1, LAST_CALL_S)
        is_called = asyncio.Event()

        async def call_time() -> None:
            await asyncio.sleep(planned - LAST_CALL_S - time.time())
            await each(self.hosts, lambda host: self._steer(host, "end"))
            is_called.set()
            if plan.runs_in_rush:
                # As the workbench does at the deadline.
                await self._stop_runs(at=min(self.deadlines.values()))

        async def submit(player: Browser, early_s: float) -> None:
            if early_s < LAST_CALL_S - 1:
                await is_called.wait()
                await player.submit(self.deadlines[self.host_of[player]] - early_s)
            else:
                await player.submit(planned - early_s)

        sending = []
        for host in self.hosts:
            own = [player for player in self.players if self.host_of[player] is host]
            gap_s = (plan.window_s - MARGIN_S) / len(own)
            sending += [submit(one, MARGIN_S + gap_s * number) for number, one in enumerate(own)]
        with self.report.cost(steps.SUBMIT, len(self.players), "player"):
            await asyncio.gather(call_time(), *sending)
            for person in (*self.hosts, *self.players):
                await person.has_results.wait()

    def _judge_poses(self) -> None:
        poses = [pose for one in self.runners for run in one.streams for pose in run.lateness()]
        for name, (start, end) in self.stretches.items():
            late = sorted(by for due, by in poses if start <= due < end)
            p99_ms = 1000 * late[len(late) * 99 // 100] if late else math.inf
            self.report.under(f"Pose lateness, p99, {name}", p99_ms, POSE_LATE_MS, "ms")

    async def _judge_results(self) -> None:
        report, players = self.report, self.players
        rows: dict[str, Any] = {}
        for host in self.hosts:
            view = await host.api("GET", f"rounds/{host.code}")
            rows |= {row["nickname"]: row for row in view["standings"]}
        deadline = {one: self.deadlines[self.host_of[one]] for one in players}
        in_time = [one for one in players if one.sent_at < deadline[one]]
        counted = [one for one in in_time if one.status != 409]
        right = [workload.is_right(self.plan.slug, rows[p.name], p.part.program) for p in counted]
        report.none("Sent too late by this driver", len(players) - len(in_time))
        report.none("Sent in time and called late", len(in_time) - len(counted))
        report.none("Not acknowledged", sum(one.status != 202 for one in counted))
        report.none("Lost or wrongly scored", right.count(False))
        report.none("Sockets dropped", sum(one.dropped_sockets for one in self.hosts + players))
        report.note("Told to try again", str(sum(one.told_to_wait for one in players)))
        slowest = max(one.answered_at - one.sent_at for one in players)
        report.note("Slowest answer to a submission", f"{slowest:.1f} s")
        busy_s = max(one.scored_at for one in players) - min(one.sent_at for one in players)
        report.rate = len(counted) / busy_s
        report.note("Stored and scored, from the first sent", f"{report.rate:.0f} a second")
        waited = max(one.results_at - deadline[one] for one in players)
        limit = self.plan.standings_s
        report.under("Standings on the last screen, after the deadline", waited, limit, "s")
