"""A device with no hardware: it keeps the rules that a real one's firmware must."""

import math
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from bridge.desk.messages import SILENCE_S, Ack, Command, Publish, Report, Stop
from bridge.desk.profile import Profile

REPORT_EVERY_S = 0.1


class SimulatedDevice:
    def __init__(self, profile: Profile, publish: Publish, clock: Callable[[], float]) -> None:
        self._publish, self._clock = publish, clock
        self._travel = {s.name: (s.min_deg, s.max_deg) for s in profile.joints.values()}
        self.servos = {name: (low + high) / 2 for name, (low, high) in self._travel.items()}
        self._from = self.servos
        self._latest: Command | None = None
        self._is_moving = False
        self._ended_runs: deque[str] = deque(maxlen=64)
        self._began_at = self._heard_at = self._reported_at = -math.inf

    def hear(self, topic: str, payload: bytes) -> None:
        if topic == "command":
            command = Command.model_validate_json(payload)
            self._publish("ack", Ack(run=command.run, seq=command.seq, status=self._take(command)))
        elif topic == "stop":
            self._halt()
            with suppress(ValueError):
                self._ended_runs.append(Stop.model_validate_json(payload).run or "")

    def tick(self) -> None:
        if self._is_moving and self._clock() - self._heard_at > SILENCE_S:
            self._halt()
        if self._is_moving and self._latest:
            self._advance(self._latest)
        if self._clock() - self._reported_at >= REPORT_EVERY_S:
            self._reported_at = self._clock()
            self._publish("pose", Report(servos=self.servos))

    def _take(self, command: Command) -> Literal["moving", "done", "refused"]:
        latest = self._latest if self._latest and self._latest.run == command.run else None
        if command.run in self._ended_runs:
            return "refused"
        self._heard_at = self._clock()
        if latest and command.seq <= latest.seq:
            return "moving" if self._is_moving and command.seq == latest.seq else "done"
        is_next = command.seq == (latest.seq + 1 if latest else 0)
        if self._is_moving or not is_next or not self._can_reach(command.servos):
            return "refused"
        if latest is None:
            self._halt()
        self._latest, self._from, self._began_at = command, self.servos, self._clock()
        self._is_moving = True
        return "moving"

    def _can_reach(self, servos: dict[str, float]) -> bool:
        return all(
            name in self._travel and self._travel[name][0] <= angle <= self._travel[name][1]
            for name, angle in servos.items()
        )

    def _advance(self, command: Command) -> None:
        elapsed_ms = (self._clock() - self._began_at) * 1000
        if elapsed_ms >= command.duration_ms:
            self.servos, self._is_moving = self._from | command.servos, False
            self._publish("ack", Ack(run=command.run, seq=command.seq, status="done"))
            return
        share = elapsed_ms / command.duration_ms
        self.servos = {
            name: angle + (command.servos.get(name, angle) - angle) * share
            for name, angle in self._from.items()
        }

    def _halt(self) -> None:
        self._is_moving = False
        if self._latest and self._latest.run not in self._ended_runs:
            self._ended_runs.append(self._latest.run)
