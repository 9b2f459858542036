"""A checked program: its tree of blocks, and the ways to walk it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, NewType

from simulator.protocol import Problem
from simulator.wording import Words, problem

# One statement or expression of the IR. docs/developers/language.md lists the shapes.
Node = Mapping[str, Any]
# Whatever a rig's `read_block` gives. Only that rig looks inside.
RigCommand = NewType("RigCommand", object)


class Wait(NamedTuple):
    duration_ms: float


class Repeat(NamedTuple):
    times: int
    body: list["Block"]


class Computed(NamedTuple):
    """A statement whose effect is known only by running it."""

    body: Sequence["Block"] = ()
    elifs: Sequence["Block"] = ()
    otherwise: Sequence["Block"] = ()


Action = Wait | Repeat | Computed | RigCommand


class Block(NamedTuple):
    id: str
    # Its place in reading order, from 1. Unlike an id, it is never shared.
    number: int
    action: Action
    # How many commands it unrolls to, in a fixed program.
    size: int
    node: Node = {}

    @property
    def line(self) -> int | None:
        return line_of(self.node)

    @property
    def inner(self) -> Sequence["Block"]:
        if isinstance(self.action, Computed):
            return [*self.action.body, *self.action.elifs, *self.action.otherwise]
        return self.action.body if isinstance(self.action, Repeat) else ()


class Program(NamedTuple):
    blocks: list[Block]
    block_count: int
    # The commands in the order in which they run. Reading gives them only for a fixed program.
    steps: list[Block]
    # Only commands and repeats, with every value written out: all it will do is known beforehand.
    is_fixed: bool = True
    # By function, the names that are its own.
    local_names: Mapping[str, frozenset[str]] = {}
    # The names that `=` and its kin set, anywhere.
    variables: frozenset[str] = frozenset()

    def passes_at(self, step: int) -> list[int]:
        """Which pass (from 1) each repeat around a fixed program's step is on, outermost first."""
        passes = []
        blocks = iter(self.blocks)
        while True:
            block = next(blocks)
            if step >= block.size:
                step -= block.size
            elif isinstance(block.action, Repeat):
                done, step = divmod(step, block.size // block.action.times)
                passes.append(done + 1)
                blocks = iter(block.action.body)
            else:
                return passes


def walk(blocks: Sequence[Block]) -> Iterator[Block]:
    """In reading order: a block before those inside it."""
    for block in blocks:
        yield block
        yield from walk(block.inner)


def unroll(blocks: Sequence[Block]) -> list[Block]:
    steps: list[Block] = []
    for block in blocks:
        if isinstance(block.action, Repeat):
            steps += unroll(block.action.body) * block.action.times
        else:
            steps.append(block)
    return steps


def line_of(node: object) -> int | None:
    line = node.get("line") if isinstance(node, dict) else None
    return line if type(line) is int and 0 < line < 1_000_000 else None


def problem_in(code: str, words: Words, block_id: str | None, line: int | None) -> Problem:
    found = problem(code, words, block_id)
    if line:
        found["line"] = line
    return found
