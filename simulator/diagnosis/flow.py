"""Mistakes in a program's loops, branches and variables, found from the way that it went."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from simulator.diagnosis.advice import RUNAWAY
from simulator.language.program import Block, Computed, walk
from simulator.language.running.interpreter import Interpreter
from simulator.run import Run
from simulator.world_run import WorldRun

_LOOPS = ("while", "for", "repeat")


class Cause(NamedTuple):
    code: str
    block: Block | None = None
    # The variable or function that it is about.
    name: str = ""


class Flow:
    """Of a valid program that failed somewhere."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._program = run.worlds[0].schedule.program
        self._blocks = [] if self._program.is_fixed else list(walk(self._program.blocks))
        self._sensors = set(run.challenge.machine.sensors)
        self._functions = {block.node["name"] for block in self._of_kind("def")}

    def stuck_loops(self) -> Iterator[Cause]:
        """Those in which a run was stopped, innermost first."""
        for world in self._run.worlds:
            refusal, stopped = world.refusal(), world.refused_block
            if not (refusal and stopped):
                continue
            # A joint that is turned again and again ends at its limit.
            passes = sum(step.number == stopped.number for step in world.schedule.program.steps)
            hit_limit = refusal["reason"] == "out-of-range" and passes > 2
            # A loop that would stop in good time can still set a bar too often.
            ran_away = refusal["reason"] in RUNAWAY and refusal["reason"] != "too-many-changes"
            for loop in reversed(self._of_kind("while")):
                if self._holds(loop, stopped):
                    yield from self._why_stuck(loop, hit_limit or ran_away)

    def idle_parts(self) -> Iterator[Cause]:
        """Parts that took no effect in any world. It needs runs that went to their ends."""
        yield from self._stale_branches()
        reached = self._times_reached()
        for block in self._blocks if reached else ():
            kind, times = block.node.get("type"), reached[block.id]
            if kind not in ("def", "if", *_LOOPS) or not times:
                continue
            inside = reached[block.inner[0].id]
            if kind == "def" and not inside:
                yield Cause("function-never-called", block, block.node["name"])
            elif kind in _LOOPS and not inside:
                yield Cause("loop-never-ran", block)
            elif kind == "if" and times > 1 and inside in (0, times):
                assert isinstance(block.action, Computed)
                if inside or not any(reached[each.inner[0].id] for each in block.action.elifs):
                    yield Cause("always-yes" if inside else "always-no", block)
        yield from self._unused_variables()

    def _why_stuck(self, loop: Block, ran_away: bool) -> Iterator[Cause]:
        question = loop.node["condition"]
        can_leave = any(part.get("type") in ("break", "return") for part in _parts(loop.node))
        if not can_leave and self._is_constant(question, loop):
            stale = self._readings_in(question)
            yield Cause("stale-reading" if stale else "question-never-changes", loop, *stale[:1])
        elif ran_away:
            is_exact = isinstance(question, dict) and question.get("ops") == ["!="]
            is_sensed = _called(question) & self._sensors
            yield Cause("exact-match" if is_exact and is_sensed else "endless-loop", loop)

    def _stale_branches(self) -> Iterator[Cause]:
        for loop in self._of_kind(*_LOOPS):
            if _called(loop.node) & self._sensors:
                continue
            for block in walk(loop.inner):
                question = block.node.get("condition")
                if (stale := self._readings_in(question)) and self._is_constant(question, loop):
                    yield Cause("stale-reading", loop, stale[0])

    def _unused_variables(self) -> Iterator[Cause]:
        nodes = [block.node for block in self._program.blocks]
        mentions = Counter(_variables(nodes))
        sets = [(b, _variables(b.node["target"])) for b in self._of_kind("set", "change")]
        given = Counter(names[0] for _, names in sets if names)
        for block, names in sets:
            if names and mentions[names[0]] == given[names[0]]:
                yield Cause("unused-variable", block, names[0])

    def _is_constant(self, question: Any, loop: Block) -> bool:
        """Whether no pass of the loop could change its answer."""
        if _called(question) & self._sensors or _called(loop.node) & self._functions:
            return False
        changed = {name for part in _parts(loop.node) for name in _changed_by(part)}
        return changed.isdisjoint(_variables(question))

    def _readings_in(self, question: Any) -> list[str]:
        """Its variables that were set from a sensor."""
        sensed = [b.node for b in self._of_kind("set") if _called(b.node) & self._sensors]
        names = {name for node in sensed for name in _changed_by(node)}
        return [name for name in _variables(question) if name in names]

    def _holds(self, loop: Block, block: Block) -> bool:
        """Whether the block is in the loop, or in a function that the loop calls."""
        called = [b for b in self._of_kind("def") if b.node["name"] in _called(loop.node)]
        return any(each.number == block.number for each in walk([loop, *called]))

    def _times_reached(self) -> Counter[str | None]:
        """By block id, over every world. Empty if a run is too long to follow."""
        reached: Counter[str | None] = Counter()
        if len({block.id for block in self._blocks}) < len(self._blocks):
            return reached
        for world in self._run.worlds if self._blocks else ():
            if (ids := self._path_in(world)) is None:
                return Counter()
            reached.update(ids)
        return reached

    def _path_in(self, run: WorldRun) -> list[str | None] | None:
        # With no groups open, the tracer does not survey the sensors, which is its dearest part.
        vocabulary = self._run.challenge.vocabulary._replace(allowed=())
        interpreter = Interpreter(self._program, vocabulary, traced=True)
        interpreter.run(run.world.machine, run.world.order)
        assert interpreter.tracer
        if interpreter.tracer.is_cut_short:
            return None
        return [step["sourceBlockId"] for step in interpreter.tracer.steps]

    def _of_kind(self, *kinds: str) -> list[Block]:
        return [block for block in self._blocks if block.node.get("type") in kinds]


def _parts(value: Any) -> Iterator[dict[str, Any]]:
    """Every statement and expression in it. A node's unknown keys may nest deeply."""
    waiting = [value]
    while waiting:
        if isinstance(part := waiting.pop(), dict):
            yield part
            waiting += reversed(part.values())
        elif isinstance(part, list):
            waiting += reversed(part)


def _names(value: Any, kind: str) -> list[str]:
    found = (part.get("name") for part in _parts(value) if part.get("type") == kind)
    return [name for name in found if isinstance(name, str)]


def _variables(value: Any) -> list[str]:
    return _names(value, "variable")


def _called(value: Any) -> set[str]:
    return set(_names(value, "call"))


def _changed_by(node: Any) -> list[str]:
    if node.get("type") == "for":
        return [str(node.get("name"))]
    changes_a_list = node.get("type") in ("append", "pop")
    return _variables(
        [node.get("target"), node.get("targets"), changes_a_list and node.get("list")]
    )
