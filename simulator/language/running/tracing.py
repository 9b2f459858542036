"""What a debugger reads: each statement reached, with what had changed. Scoring records none."""

from collections.abc import Callable
from typing import Any

from simulator.language.program import Block
from simulator.language.running.session import Session
from simulator.language.running.values import NUMBERS, Value, as_called, as_watched
from simulator.protocol import SensorReading, TraceStep
from simulator.rig import Reading, Rig

MAX_TRACE_STEPS = 3000
# Of names and values, so that a trace stays a message of modest size.
_MAX_LETTERS = 150_000
_MAX_LOOKS = 100_000
_MAX_READINGS_A_STEP = 8
# Reading every sensor after every command is the dearest part.
_MAX_SURVEYS = 300


class Tracer:
    def __init__(self, session: Session, surveys: bool) -> None:
        self.steps: list[TraceStep] = []
        self.is_cut_short = False
        self._session = session
        self._surveys_left = _MAX_SURVEYS if surveys else 0
        self._surveyed_at = -1
        self._variables: dict[str, Value] = {}
        self._shown: dict[str, str] = {}
        self._sensed: dict[str, str] = {}
        self._letters = self._looks = 0

    def reach(self, block: Block, variables: dict[str, Value]) -> None:
        """Called before a statement runs."""
        self._variables = variables
        self.is_cut_short = (
            len(self.steps) >= MAX_TRACE_STEPS
            or self._letters > _MAX_LETTERS
            or self._looks > _MAX_LOOKS
        )
        if not self.is_cut_short:
            self._add(block.id, block.line)

    def read(self, name: str, values: list[Value], reading: Reading) -> None:
        readings = self.steps[-1].setdefault("readings", [])
        if not self.is_cut_short and len(readings) < _MAX_READINGS_A_STEP:
            readings.append(as_shown(name, values, reading))
            self._letters += 120

    def finish(self, ran_to_its_end: bool) -> list[TraceStep]:
        """Adds a last step, of no block, with things as the run left them."""
        if ran_to_its_end:
            self._variables = self._session.globals
        self._add(None, None)
        return self.steps

    def _add(self, block_id: str | None, line: int | None) -> None:
        session = self._session
        step = TraceStep(
            sourceBlockId=block_id,
            executedCommandCount=len(session.steps),
            printedCount=len(session.printed),
        )
        if line:
            step["line"] = line
        if session.calls:
            step["function"], step["depth"] = session.calls[-1], len(session.calls)
        visible = {
            name: repr(value) if type(value) in NUMBERS else as_watched(value)
            for name, value in (session.globals | self._variables).items()
            if not callable(value)
        }
        self._looks += sum(1 + len(text) // 8 for text in visible.values())
        if changed := self._changes(self._shown, visible):
            step["variables"] = changed
        self._shown = visible
        if self._surveyed_at != len(session.steps) and (self._surveys_left or self._sensed):
            self._surveyed_at = len(session.steps)
            sensed = {}
            if self._surveys_left:
                self._surveys_left -= 1
                readings = survey(session.rig, session.sense)
                sensed = {found["call"]: found["value"] for found in readings}
            if changed := self._changes(self._sensed, sensed):
                step["sensors"] = changed
            self._sensed = sensed
        self._letters += len(block_id or "")
        self.steps.append(step)

    def _changes(self, before: dict[str, str], now: dict[str, str]) -> dict[str, str | None]:
        changes: dict[str, str | None] = dict.fromkeys(sorted(before.keys() - now.keys()))
        changes |= {name: text for name, text in now.items() if before.get(name) != text}
        self._letters += sum(len(name) + len(text or "") + 8 for name, text in changes.items())
        return changes


def survey(rig: Rig[Any, Any], read: Callable[[str, str], Reading]) -> list[SensorReading]:
    """Every sensor that the rig lists, as it reads now."""
    return [
        as_shown(name, values, read(name, "".join(values)))
        for name, choices in rig.listed_sensors.items()
        for values in ([[]] if choices is None else [[choice] for choice in choices])
    ]


def as_shown(name: str, values: list[Value], reading: Reading) -> SensorReading:
    shown = SensorReading(
        sensor=name, call=as_called(name, values).replace("'", '"'), value=repr(reading.value)
    )
    if reading.span:
        shown["span"] = [[round(at, 3) for at in point] for point in reading.span]
    return shown
