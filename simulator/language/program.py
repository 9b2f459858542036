"""The Program IR: checked block by block, counted by arithmetic, and only then unrolled."""

import json
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from simulator.document import is_storable_text
from simulator.errors import BadBlock, BadProgram
from simulator.language.fields import read_number
from simulator.protocol import Problem
from simulator.rig import Rig
from simulator.wording import excerpt, gettext_noop, problem, say

SHARED_BLOCK_TYPES = ("wait", "repeat")
MAX_BLOCKS = 500
MAX_NESTING = 10
MAX_COMMANDS = 2000
MAX_PROGRAM_BYTES = 256 * 1024
MAX_WAIT_MS = 5000
MAX_REPEATS = 20
MAX_ID_LENGTH = 128

_THE_WAIT = say(gettext_noop("The wait"))
_THE_COUNT = say(gettext_noop("The number of repeats"))
_compact_json = json.JSONEncoder(
    ensure_ascii=False, check_circular=False, separators=(",", ":")
).encode


class Wait(NamedTuple):
    duration_ms: float


class Repeat(NamedTuple):
    times: int
    body: list["Block"]


class Block(NamedTuple):
    id: str
    # Its place in reading order, from 1. Unlike an id, it is never shared.
    number: int
    # A Wait, a Repeat, or a command of the rig's.
    action: Any
    # How many commands it unrolls to.
    size: int


class Program(NamedTuple):
    blocks: list[Block]
    block_count: int
    # The blocks in the order in which they run, with repeats unrolled.
    steps: list[Block]

    def passes_at(self, step: int) -> list[int]:
        """Which pass (from 1) each repeat around a step is on, outermost first."""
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


def read_program(value: object, rig: Rig[Any, Any], allowed: Collection[str]) -> Program:
    """Raises BadProgram, with a problem for each wrong block."""
    nodes = value.get("nodes") if isinstance(value, dict) else None
    if not isinstance(nodes, list):
        words = say(gettext_noop('This is not a program: it needs a list of blocks in "nodes".'))
        raise BadProgram([problem("not-a-program", words)])
    if not nodes:
        words = say(gettext_noop("Your program is empty. Add a block to get started."))
        raise BadProgram([problem("empty-program", words)])
    reader = _Reader(rig, allowed)
    blocks = reader.read_stack(nodes, 0)
    problems = reader.problems or _too_many_commands(blocks) or _too_large(value)
    if problems:
        raise BadProgram(problems)
    return Program(blocks, reader.count, _unroll(blocks))


class _Reader:
    def __init__(self, rig: Rig[Any, Any], allowed: Collection[str]) -> None:
        self.rig = rig
        self.allowed = allowed
        self.count = 0
        self.problems: list[Problem] = []

    def read_stack(self, nodes: list[Any], depth: int) -> list[Block]:
        blocks = []
        for node in nodes:
            self.count = number = self.count + 1
            if number > MAX_BLOCKS:
                template = gettext_noop("A program can have {limit} blocks at most. Take some out.")
                raise BadProgram([problem("too-many-blocks", say(template, limit=MAX_BLOCKS))])
            block_id = f"b{number}"
            try:
                block_id = _read_id(node) or block_id
                action, size = self._read_action(node, depth)
            except BadBlock as bad:
                self.problems.append(problem(bad.code, bad.words, block_id))
            else:
                blocks.append(Block(block_id, number, action, size))
        return blocks

    def _read_action(self, node: dict[str, Any], depth: int) -> tuple[Any, int]:
        block_type = node.get("type")
        # The body comes first, so that a wrong repeat does not renumber the blocks after it.
        body = self._read_body(node, depth) if block_type == "repeat" else []
        if not isinstance(block_type, str) or block_type not in self.allowed:
            raise self._unusable(block_type)
        if block_type == "wait":
            return Wait(read_number(node.get("durationMs"), 0, MAX_WAIT_MS, _THE_WAIT, " ms")), 1
        if block_type != "repeat":
            return self.rig.read_block(block_type, node), 1
        times = read_number(node.get("count"), 1, MAX_REPEATS, _THE_COUNT)
        if not times.is_integer():
            template = gettext_noop("The number of repeats must be a whole number, such as 3.")
            raise BadBlock("not-a-whole-number", say(template))
        return Repeat(int(times), body), int(times) * sum(block.size for block in body)

    def _read_body(self, node: dict[str, Any], depth: int) -> list[Block]:
        body = node.get("body")
        if not isinstance(body, list) or not body:
            template = gettext_noop("This repeat is empty. Put a block inside it, or take it out.")
            raise BadBlock("empty-repeat", say(template))
        if depth == MAX_NESTING:
            template = gettext_noop("Repeats can go only {limit} deep. Move this one out.")
            raise BadBlock("too-deep", say(template, limit=MAX_NESTING))
        return self.read_stack(body, depth + 1)

    def _unusable(self, block_type: object) -> BadBlock:
        name = excerpt(block_type)
        if block_type in (*SHARED_BLOCK_TYPES, *self.rig.block_types):
            template = gettext_noop('This challenge does not use the "{name}" block. Take it out.')
            return BadBlock("block-not-allowed", say(template, name=name))
        template = gettext_noop('There is no block called "{name}". Take it out.')
        return BadBlock("unknown-block", say(template, name=name))


def _read_id(node: object) -> str | None:
    if not isinstance(node, dict):
        raise BadBlock("not-a-block", say(gettext_noop("This is not a block. Take it out.")))
    found = node.get("sourceBlockId")
    if found is None or (
        isinstance(found, str) and len(found) <= MAX_ID_LENGTH and is_storable_text(found)
    ):
        return found
    template = gettext_noop("This block's id is damaged. Swap the block for a new one.")
    raise BadBlock("bad-block-id", say(template))


def _too_many_commands(blocks: Sequence[Block]) -> list[Problem]:
    total = sum(block.size for block in blocks)
    if total <= MAX_COMMANDS:
        return []
    template = gettext_noop(
        "With its repeats, this program has {total} commands. The most is {limit}. Repeat less."
    )
    words = say(template, total=str(total), limit=MAX_COMMANDS)
    return [problem("too-many-commands", words, max(blocks, key=lambda block: block.size).id)]


def _too_large(value: object) -> list[Problem]:
    try:
        if len(_compact_json(value).encode(errors="surrogatepass")) <= MAX_PROGRAM_BYTES:
            return []
    except (RecursionError, TypeError, ValueError):
        words = say(gettext_noop("This program holds something that cannot be read."))
        return [problem("not-a-program", words)]
    template = gettext_noop("This program is larger than {limit} KiB. Make it smaller.")
    return [problem("too-large", say(template, limit=MAX_PROGRAM_BYTES // 1024))]


def _unroll(blocks: Sequence[Block]) -> list[Block]:
    steps: list[Block] = []
    for block in blocks:
        if isinstance(block.action, Repeat):
            steps += _unroll(block.action.body) * block.action.times
        else:
            steps.append(block)
    return steps
