"""One run in one world: its variables, what it has printed, and its dealings with the rig.

Commands are only planned while a program runs, as if none would be refused, and are swept together
afterwards. If one is refused then, `Effects.before` drops whatever came after it.
"""

import copy
from collections.abc import Mapping
from typing import Any, NamedTuple

from simulator.errors import BadBlock, BadCommand
from simulator.language.commands import read_command
from simulator.language.expression_checks import require_choice, require_order
from simulator.language.limits import MAX_COMMANDS, MAX_PRINTED_LETTERS, MAX_PRINTED_LINES
from simulator.language.program import Block, Wait
from simulator.language.running.values import Fault, Meter, Value, as_called, describe, fault
from simulator.rig import Call, Reading, Rig
from simulator.wording import gettext_noop

# A concept's name, or the number of a branch with the way that it went.
Evidence = str | tuple[int, bool]
_WRONG_TYPE_CODES = ("not-a-number", "not-on-or-off")


class Effects(NamedTuple):
    """What a run did besides moving the rig."""

    printed: list[str]
    # In the order in which each was first seen.
    evidence: list[Evidence]
    fault: Fault | None = None
    # By step, how long the two lists were when it was given.
    lengths: list[tuple[int, int]] = []

    def before(self, step: int) -> "Effects":
        if not self.lengths:
            return self
        printed, seen = self.lengths[step]
        return Effects(self.printed[:printed], self.evidence[:seen])


class Session:
    """Compiled code holds on to it, so `begin` empties it in place for each world."""

    def __init__(self) -> None:
        self.meter = Meter()
        self.globals: dict[str, Value] = {}
        self.evidence: dict[Evidence, bool] = {}
        self.calls: list[str] = []
        self.returned: Value = None

    def begin(
        self, rig: Rig[Any, Any], order: Mapping[str, Value], most_steps: int = MAX_COMMANDS
    ) -> None:
        self.meter.refill()
        for kept in (self.globals, self.evidence, self.calls):
            kept.clear()
        self.rig, self.state = rig, rig.start()
        self.steps: list[Block] = []
        self.printed: list[str] = []
        # By the place in the program that asked, and what it asked.
        self.first_readings: dict[tuple[Value, ...], Value] = {}
        self._order, self._most_steps, self._letters = order, most_steps, 0
        self._lengths: list[tuple[int, int]] = []
        # By sensor and argument, since the last command.
        self._readings: dict[tuple[str, str], Reading] = {}

    def effects(self, ended_by: Fault | None) -> Effects:
        return Effects(self.printed, list(self.evidence), ended_by, self._lengths)

    def command(self, block: Block, call: Call, values: list[Value]) -> None:
        if len(self.steps) >= self._most_steps:
            template = gettext_noop(
                "The program gave more than {limit} commands, so it was stopped. "
                "Is there a loop that never ends?"
            )
            raise fault("too-many-commands", template, limit=MAX_COMMANDS)
        node = {**block.node, **dict(zip(call.keys, values, strict=True))}
        try:
            action = read_command(self.rig, node)
            if not isinstance(action, Wait):
                self.state.advance(action)
                self._readings.clear()
        except (BadBlock, BadCommand) as bad:
            template = gettext_noop("{call} cannot be done. {cause}")
            shown = as_called(call.name, values)
            raise fault(_reason_for(bad.code), template, call=shown, cause=bad.words) from None
        self._lengths.append((len(self.printed), len(self.evidence)))
        self.steps.append(Block(block.id, block.number, action, 1, node))

    def sense(self, name: str, argument: Value = "") -> Reading:
        _require_text(name, argument)
        if reading := self._readings.get((name, argument)):
            return reading
        try:
            if (choices := self.rig.sensors[name]) is not None:
                require_choice(name, argument, choices)
        except BadBlock as bad:
            raise Fault("out-of-range", bad.words) from None
        reading = self._readings[name, argument] = self.state.read(name, argument)
        return reading

    def order(self, name: Value) -> Value:
        _require_text("order", name)
        try:
            require_order(name, self._order)
        except BadBlock as bad:
            raise Fault("out-of-range", bad.words) from None
        self.meter.weigh(entry := self._order[name])
        return copy.deepcopy(entry) if type(entry) is list else entry

    def print(self, values: list[Value]) -> None:
        self.meter.weigh(*values)
        text = " ".join(map(str, values))
        lines = text.split("\n")
        self._letters += len(text)
        if len(self.printed) + len(lines) > MAX_PRINTED_LINES:
            template = gettext_noop("The program printed more than {limit} lines. Print less.")
            raise fault("too-large", template, limit=MAX_PRINTED_LINES)
        if self._letters > MAX_PRINTED_LETTERS:
            template = gettext_noop("The program printed more than {limit} characters. Print less.")
            raise fault("too-large", template, limit=MAX_PRINTED_LETTERS)
        self.printed += lines


def _reason_for(code: str) -> str:
    if code in _WRONG_TYPE_CODES:
        return "wrong-type"
    # A rig's own limit, such as on the turns of a crank, keeps its name.
    return code if code.startswith("too-many") else "out-of-range"


def _require_text(name: str, argument: Value) -> None:
    if type(argument) is not str:
        template = gettext_noop("{name}() needs a name in quotes, and not {value}.")
        raise fault("wrong-type", template, name=name, value=describe(argument))
