"""Figures, each beside its target."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.round.installation import Installation


class Report:
    def __init__(self, installation: Installation) -> None:
        self.installation = installation
        self.misses = 0
        self.cpu_ms: dict[str, float] = {}
        self.rate = 0.0

    def note(self, name: str, figure: str) -> None:
        print(f"{name:<58} {figure}", flush=True)

    def under(self, name: str, value: float, limit: float, unit: str) -> None:
        self._judge(name, f"{value:.1f} {unit}", f"under {limit:.4g} {unit}", value < limit)

    def over(self, name: str, value: float, least: float, unit: str) -> None:
        self._judge(name, f"{value:.0f} {unit}", f"over {least:g}", value > least)

    def none(self, name: str, count: int) -> None:
        self._judge(name, str(count), "0", count == 0)

    @contextmanager
    def cost(self, name: str, count: int, each: str) -> Iterator[None]:
        """All the CPU time that the installation spends meanwhile, timers included."""
        before, started = self.installation.cpu_s(), time.monotonic()
        yield
        spent = Counter(self.installation.cpu_s())
        spent.subtract(before)
        shares = ", ".join(f"{job} {1000 * cpu / count:.1f}" for job, cpu in spent.items())
        self.cpu_ms[name] = 1000 * spent.total() / count
        figure = f"{self.cpu_ms[name]:.1f} ms a {each}"
        took = f"in {time.monotonic() - started:.1f} s"
        self.note(f"CPU: {name}", f"{figure} {took}" + f" ({shares})" * (len(spent) > 1))

    def _judge(self, name: str, figure: str, target: str, is_met: bool) -> None:
        self.misses += not is_met
        self.note(name, f"{figure:<12} target {target}{'' if is_met else '  MISSED'}")
