"""Reading a program: checked block by block, counted by arithmetic, and never run."""

import json
from collections.abc import Collection, Sequence
from functools import cached_property
from typing import Any

from simulator.document import is_storable_text
from simulator.errors import BadBlock, BadProgram
from simulator.language.commands import read_command
from simulator.language.expression_checks import (
    ARITHMETIC,
    EXPRESSION_TYPES,
    ExpressionChecker,
    damaged,
    list_at,
)
from simulator.language.fields import NOT_YET_KNOWN, read_number
from simulator.language.limits import (
    MAX_BLOCKS,
    MAX_BODY_DEPTH,
    MAX_COMMANDS,
    MAX_ID_LENGTH,
    MAX_NESTING,
    MAX_PROGRAM_BYTES,
    MAX_REPEATS,
)
from simulator.language.literals import is_decimal, is_number, value_of
from simulator.language.names import Location, Names
from simulator.language.program import (
    Action,
    Block,
    Computed,
    Node,
    Program,
    Repeat,
    line_of,
    problem_in,
    unroll,
)
from simulator.language.python.compiler import compile_python
from simulator.language.vocabulary import GROUPS, Vocabulary
from simulator.protocol import Problem
from simulator.rig import Rig
from simulator.wording import excerpt, gettext_noop, problem, say

_THE_COUNT = say(gettext_noop("The number of repeats"))
_LOOPS = ("repeat", "while", "for")
_compact_json = json.JSONEncoder(
    ensure_ascii=False, check_circular=False, separators=(",", ":")
).encode


def read_program(
    value: object, rig: Rig[Any, Any], allowed: Collection[str], orders: Collection[str] = ()
) -> Program:
    """Reads `{"nodes": [...]}` or `{"python": "..."}`.

    Raises BadProgram, with a problem for each wrong block.
    """
    vocabulary = Vocabulary(rig, allowed, orders)
    nodes = nodes_of(value, vocabulary)
    reader = _Reader(vocabulary, nodes)
    blocks = reader.read_stack(nodes)
    if not reader.count:
        words = say(gettext_noop("Your program is empty. Add a block to get started."))
        raise BadProgram([problem("empty-program", words)])
    if reader.is_fixed:
        if problems := reader.problems or _too_many_commands(blocks) or _too_large(value):
            raise BadProgram(problems)
        return Program(blocks, reader.count, unroll(blocks))
    names = reader.names
    # A block that is wrong may be the one that sets a name, so names are judged afterwards.
    if problems := reader.problems or list(names.problems()) or _too_large(value):
        raise BadProgram(problems)
    local_names = {function: scope.own for function, scope in names.scopes.items()}
    return Program(blocks, reader.count, [], False, local_names, frozenset(names.variables))


def nodes_of(value: object, vocabulary: Vocabulary) -> list[Any]:
    """A program's IR, whichever face it came in. It is not yet checked."""
    given = value if isinstance(value, dict) else {}
    if isinstance(nodes := given.get("nodes"), list):
        return nodes
    if isinstance(text := given.get("python"), str):
        return compile_python(text, vocabulary)
    words = say(gettext_noop('This is not a program: it needs a list of blocks in "nodes".'))
    raise BadProgram([problem("not-a-program", words)])


class _Reader:
    def __init__(self, vocabulary: Vocabulary, nodes: list[Any]) -> None:
        self.vocabulary = vocabulary
        self.count = 0
        self.is_fixed = True
        self.problems: list[Problem] = []
        self._nodes = nodes
        self._calls = vocabulary.calls()
        self._commands = ("wait", *vocabulary.rig.block_types)
        self._commands_called: set[str] = set()
        # The types of the blocks around the one being read.
        self._around: list[str] = []

    @cached_property
    def names(self) -> Names:
        """Most programs have none."""
        return Names(self.vocabulary, self._nodes, self._commands_called)

    @cached_property
    def _expressions(self) -> ExpressionChecker:
        return ExpressionChecker(self.vocabulary, self.names)

    def read_stack(self, nodes: list[Any], as_elifs: bool = False) -> list[Block]:
        blocks = []
        for node in nodes:
            block_type = "if" if as_elifs else node.get("type") if isinstance(node, dict) else None
            if block_type == "comment":
                continue
            self.count = number = self.count + 1
            if number > MAX_BLOCKS:
                template = gettext_noop("A program can have {limit} blocks at most. Take some out.")
                words = say(template, limit=MAX_BLOCKS)
                raise BadProgram([problem_in("too-many-blocks", words, None, line_of(node))])
            block_id = f"b{number}"
            try:
                block_id = _read_id(node) or block_id
                if block_type in self._commands:
                    action, size = self._read_command(node, block_id), 1
                else:
                    action, size = self._read_statement(block_type, node, block_id, as_elifs)
            except BadBlock as bad:
                self.problems.append(problem_in(bad.code, bad.words, block_id, line_of(node)))
            else:
                blocks.append(Block(block_id, number, action, size, node))
        return blocks

    def _read_command(self, node: Node, block_id: str) -> Action:
        if node["type"] not in self.vocabulary.allowed:
            raise self._not_allowed(node["type"])
        call = self._calls.get(node["type"])
        if call:
            self._commands_called.add(call.name)
        if not call or dict not in map(type, node.values()):
            return read_command(self.vocabulary.rig, node)
        keys = [key for key in call.keys if _is_expression(node.get(key))]
        known = {key: value_of(node[key]) for key in keys if is_decimal(node[key])}
        if len(known) == len(keys):
            return read_command(self.vocabulary.rig, {**node, **known})
        self.is_fixed = False
        self.names.location = Location(block_id, line_of(node))
        for key in keys:
            self._expressions.check(node[key])
        # A number's range may follow from a choice, such as the joint.
        if not any(key in call.choices for key in keys):
            stand_ins = dict.fromkeys(keys, NOT_YET_KNOWN)
            read_command(self.vocabulary.rig, {**node, **stand_ins, **known})
        return Computed()

    def _read_statement(
        self, kind: object, node: Node, block_id: str, is_elif: bool
    ) -> tuple[Action, int]:
        self.names.location = Location(block_id, line_of(node))
        if kind not in (*_LOOPS, "if", "def", "elif", "else"):
            self._check_simple(kind, node)
            self.is_fixed = False
            return Computed(), 0
        # What is inside is read whatever is wrong here, so that later blocks keep their numbers.
        times, wrong = None, None
        try:
            times = self._check_heading(kind, node)
        except BadBlock as bad:
            wrong = bad
        try:
            inside = self._read_inside(str(kind), node, is_elif)
        finally:
            if kind == "def":
                self.names.leave_function()
        if wrong:
            raise wrong
        if times:
            return Repeat(times, list(inside.body)), times * sum(b.size for b in inside.body)
        self.is_fixed = False
        return inside, 0

    def _check_heading(self, kind: object, node: Node) -> int | None:
        """Gives a repeat's count, if that is a plain one."""
        require, check = self.vocabulary.require, self._expressions.check
        match kind:
            case "repeat":
                return self._check_count(node.get("count"))
            case "while" | "if":
                require("while" if kind == "while" else "if")
                check(node.get("condition"))
            case "elif" | "else":
                template = gettext_noop("Put this straight under an “if” block.")
                raise BadBlock("misplaced", say(template))
            case "for":
                self._require_counting()
                self._expressions.check_items(node.get("in"))
                self.names.bind(node.get("name"))
            case "def":
                self.names.enter_function(node.get("name"))
                require("functions")
                if self._around:
                    template = gettext_noop("A function cannot be made inside another block.")
                    raise BadBlock("misplaced", say(template))
                parameters = [self.names.bind(name) for name in list_at(node, "params")]
                if len(set(parameters)) < len(parameters):
                    template = gettext_noop("Two parameters have the same name. Rename one.")
                    raise BadBlock("name-taken", say(template))
        return None

    def _require_counting(self) -> None:
        """Most people's first loop is `for i in range(3)`, which is one letter from a repeat."""
        if "for" not in self.vocabulary.allowed and "repeat" in self.vocabulary.allowed:
            template = gettext_noop(
                "This challenge does not use {feature}. To repeat, put _ in place of the name: "
                "for _ in range(3):"
            )
            raise BadBlock("block-not-allowed", say(template, feature=say(GROUPS["for"])))
        self.vocabulary.require("for")

    def _check_count(self, count: object) -> int | None:
        self.names.has_repeat = True
        self.names.borrowed.add("range")
        counts_freely = "for" in self.vocabulary.allowed
        if not counts_freely and "repeat" not in self.vocabulary.allowed:
            raise self._not_allowed("repeat")
        is_other_number = is_number(count) and count not in range(1, MAX_REPEATS + 1)
        is_free = counts_freely and is_other_number and type(value_of(count)) is int
        if is_free or (_is_expression(count) and not is_decimal(count)):
            self.vocabulary.require("for")
            self._expressions.check(count)
            return None
        times = 0.5 if is_decimal(count) else read_number(count, 1, MAX_REPEATS, _THE_COUNT)
        if not times.is_integer():
            template = gettext_noop("The number of repeats must be a whole number, such as 3.")
            raise BadBlock("not-a-whole-number", say(template))
        return int(times)

    def _read_inside(self, kind: str, node: Node, is_elif: bool) -> Computed:
        body = self._read_body(kind, node.get("body"))
        if kind != "if" or is_elif:
            return Computed(body)
        elifs = self.read_stack(list_at(node, "elifs"), True) if "elifs" in node else []
        return Computed(body, elifs, self._read_body(kind, node["else"]) if "else" in node else [])

    def _read_body(self, kind: str, nodes: object) -> list[Block]:
        if not isinstance(nodes, list) or all(_is_comment(node) for node in nodes):
            if kind == "repeat":
                text = gettext_noop("This repeat is empty. Put a block inside it, or take it out.")
                raise BadBlock("empty-repeat", say(text))
            text = gettext_noop("Part of this block is empty. Put a block inside, or take it out.")
            raise BadBlock("empty-body", say(text))
        if kind in _LOOPS and sum(around in _LOOPS for around in self._around) == MAX_NESTING:
            template = gettext_noop("Repeats can go only {limit} deep. Move this one out.")
            raise BadBlock("too-deep", say(template, limit=MAX_NESTING))
        if len(self._around) == MAX_BODY_DEPTH:
            template = gettext_noop("Blocks can go only {limit} deep. Move this one out.")
            raise BadBlock("too-deep", say(template, limit=MAX_BODY_DEPTH))
        self._around.append(kind)
        blocks = self.read_stack(nodes)
        self._around.pop()
        return blocks

    def _check_simple(self, kind: object, node: Node) -> None:
        require, expressions = self.vocabulary.require, self._expressions
        values, targets = [], []
        match kind:
            case "pass":
                pass
            case "set":
                values, targets = [node.get("value")], [node.get("target")]
            case "change" if node.get("op") in ARITHMETIC:
                require("variables")
                values, targets = [node.get("target"), node.get("value")], [node.get("target")]
            case "set-all":
                require("variables")
                values, targets = list_at(node, "values", 2), list_at(node, "targets", 2)
                if len(values) != len(targets):
                    raise damaged()
            case "do":
                values = [node.get("value")]
            case "print":
                require("print")
                self.names.borrowed.add("print")
                values = list_at(node, "values")
            case "append":
                require("lists")
                values = [node.get("list"), node.get("value")]
            case "break" | "continue":
                require("while", "for")
                self._require_around(_LOOPS, kind, gettext_noop('"{word}" only works in a loop.'))
            case "return" | "global":
                require("functions")
                template = gettext_noop('"{word}" only works inside a function.')
                self._require_around(("def",), kind, template)
                values = [node["value"]] if kind == "return" and "value" in node else []
                for name in list_at(node, "names", 1) if kind == "global" else ():
                    self.names.share(name)
            case _:
                template = gettext_noop('There is no block called "{name}". Take it out.')
                raise BadBlock("unknown-block", say(template, name=excerpt(kind)))
        for target in targets:
            expressions.check_target(target)
        for value in values:
            expressions.check(value)

    def _require_around(self, kinds: Sequence[str], word: object, template: str) -> None:
        if not any(around in kinds for around in self._around):
            raise BadBlock("misplaced", say(template, word=str(word)))

    def _not_allowed(self, block_type: str) -> BadBlock:
        template = gettext_noop('This challenge does not use the "{name}" block. Take it out.')
        return BadBlock("block-not-allowed", say(template, name=block_type))


def _is_expression(value: object) -> bool:
    return isinstance(value, dict) and value.get("type") in EXPRESSION_TYPES


def _is_comment(node: object) -> bool:
    return isinstance(node, dict) and node.get("type") == "comment"


def _read_id(node: object) -> str | None:
    if not isinstance(node, dict):
        raise damaged()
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
    largest = max(blocks, key=lambda block: block.size)
    return [problem_in("too-many-commands", words, largest.id, largest.line)]


def _too_large(value: object) -> list[Problem]:
    try:
        if len(_compact_json(value).encode(errors="surrogatepass")) <= MAX_PROGRAM_BYTES:
            return []
    except (RecursionError, TypeError, ValueError):
        words = say(gettext_noop("This program holds something that cannot be read."))
        return [problem("not-a-program", words)]
    template = gettext_noop("This program is larger than {limit} KiB. Make it smaller.")
    return [problem("too-large", say(template, limit=MAX_PROGRAM_BYTES // 1024))]
