"""Checked expressions as closures.

A call of a closure costs as much as a whole line of CPython, so the common shapes make few:
- A closure does not count itself. Its statement pays at once for all that is sure to be evaluated,
  and a part that may be skipped pays when it is reached.
- A variable is read with a bare lookup. Its statement turns the KeyError into a fault.
- Numbers take a short way, and anything else goes to `operations`, which has the rules in full.
"""

import math
from collections.abc import Callable, Iterator
from itertools import count
from operator import itemgetter
from typing import Any, NamedTuple

from simulator.language.limits import MAX_CALL_DEPTH, MAX_WHOLE_NUMBER
from simulator.language.literals import is_literal, is_number, value_of
from simulator.language.program import Node, Program
from simulator.language.running import operations
from simulator.language.running.functions import call_builtin
from simulator.language.running.session import Evidence, Session
from simulator.language.running.values import NUMBERS, Value, fault, require_length
from simulator.language.vocabulary import BUILTINS
from simulator.rig import Reading
from simulator.wording import gettext_noop

# The variables of the function being run, or at the top level, the global ones.
Variables = dict[str, Value]
Code = Callable[[Variables], Value]
OnReading = Callable[[str, list[Value], Reading], None]

_LOWEST = -MAX_WHOLE_NUMBER
_TOO_DEEP = gettext_noop(
    "Functions called each other more than {limit} deep. Does one call itself without end?"
)


class Price(NamedTuple):
    steps: int
    reads_a_variable: bool


def sure_parts(node: Any) -> Iterator[Any]:
    """The node, and those within it that are evaluated whenever it is."""
    yield node
    match None if is_literal(node) else node["type"]:
        case "logic":
            parts = node["values"][:1]
        case "compare":
            parts = node["values"][:2]
        case "choose":
            parts = [node["condition"]]
        case "list" | "call" | "format" as kind:
            parts = node[{"list": "items", "call": "args", "format": "parts"}[kind]]
        case "item" | "pop":
            parts = [node["list"], node.get("index", -1)]
        case "arithmetic":
            parts = [node["left"], node["right"]]
        case "unary":
            parts = [node["value"]]
        case _:
            parts = []
    for part in parts:
        yield from sure_parts(part)


class ExpressionCompiler:
    def __init__(self, program: Program, session: Session, on_reading: OnReading | None) -> None:
        self._program, self._session, self._on_reading = program, session, on_reading
        self._meter, self._evidence = session.meter, session.evidence
        self._places = count()
        # The names of the function being compiled; None at the top level.
        self.own: frozenset[str] | None = None
        self._parameters = {
            block.node["name"]: block.node["params"]
            for block in program.blocks
            if block.node["type"] == "def"
        }

    def compile(self, node: Any) -> Code:
        if is_literal(node):
            return _constant(value_of(node))
        build: Callable[[Node], Code] = getattr(self, f"_{node['type']}")
        return build(node)

    def all(self, nodes: list[Any]) -> Callable[[Variables], list[Value]]:
        match codes := [self.compile(node) for node in nodes]:
            case [only]:
                return lambda variables: [only(variables)]
            case [first, second]:
                return lambda variables: [first(variables), second(variables)]
        return lambda variables: [code(variables) for code in codes]

    def price_of(self, *nodes: Any) -> Price:
        parts = [part for node in nodes for part in sure_parts(node)]
        names = {p["name"] for p in parts if not is_literal(p) and p["type"] == "variable"}
        return Price(len(parts), not names.isdisjoint(self._program.variables))

    def is_near(self, name: str) -> bool:
        """Whether a name is among the variables that code is given, and not a function's global."""
        return self.own is None or name in self.own

    def new_branch(self) -> tuple[Evidence, Evidence]:
        """The evidence of its going each way."""
        number = next(self._places)
        return (number, True), (number, False)

    def calculation(self, op: str, left: Code, given: Any, in_place: bool = False) -> Code:
        meter, native, right = self._meter, operations.ARITHMETIC[op], self.compile(given)
        in_full = operations.calculate_in_place if in_place else operations.calculate
        if op == "**":
            return lambda variables: in_full(op, left(variables), right(variables), meter)
        if is_number(given) and (number := value_of(given)):

            def with_number(variables: Variables) -> Value:
                a = left(variables)
                if type(a) in NUMBERS and _LOWEST <= (c := native(a, number)) <= MAX_WHOLE_NUMBER:
                    return c
                return in_full(op, a, number, meter)

            return with_number

        def calculate(variables: Variables) -> Value:
            a, b = left(variables), right(variables)
            if b and type(a) in NUMBERS and type(b) in NUMBERS:
                c = native(a, b)
                if _LOWEST <= c <= MAX_WHOLE_NUMBER:
                    return c
            return in_full(op, a, b, meter)

        return calculate

    def _when_reached(self, node: Any) -> Code:
        code, (steps, reads) = self.compile(node), self.price_of(node)
        meter, evidence = self._meter, self._evidence

        def reached(variables: Variables) -> Value:
            # The next statement finds out if this was more than was left.
            meter.left -= steps
            if reads:
                evidence["variables"] = True
            return code(variables)

        return reached

    def _none(self, node: Node) -> Code:
        return _constant(None)

    def _pi(self, node: Node) -> Code:
        return _constant(math.pi)

    def _variable(self, node: Node) -> Code:
        name, shared = node["name"], self._session.globals
        return itemgetter(name) if self.is_near(name) else lambda variables: shared[name]

    def _list(self, node: Node) -> Code:
        items, nest = self.all(node["items"]), self._meter.nest

        def build(variables: Variables) -> Value:
            built = items(variables)
            for item in built:
                nest(item)
            return built

        return build

    def _item(self, node: Node) -> Code:
        items, index = self.compile(node["list"]), self.compile(node["index"])
        evidence = self._evidence

        def item(variables: Variables) -> Value:
            source, at = items(variables), index(variables)
            if type(source) is list:
                evidence["lists"] = True
            try:
                return source[at]
            except (TypeError, IndexError):
                raise operations.no_such_item(source, at) from None

        name, (counter, offset) = self._near_name(node["list"]), self._counter_of(node["index"])
        if not (name and counter):
            return item

        def counted_item(variables: Variables) -> Value:
            source, at = variables[name], variables[counter]
            if type(source) is list and type(at) is int and 0 <= at + offset < len(source):
                evidence["lists"] = True
                return source[at + offset]
            return item(variables)

        return counted_item

    def _near_name(self, node: Any) -> str | None:
        is_variable = not is_literal(node) and node["type"] == "variable"
        return node["name"] if is_variable and self.is_near(node["name"]) else None

    def _counter_of(self, index: Any) -> tuple[str | None, int]:
        """The name and the offset, for an index such as `i` or `i + 1`."""
        match index:
            case {"type": "arithmetic", "op": "+" | "-" as op, "left": left, "right": right}:
                if is_number(right) and type(offset := value_of(right)) is int:
                    return self._near_name(left), offset if op == "+" else -offset
        return self._near_name(index), 0

    def _pop(self, node: Node) -> Code:
        items, index = self.compile(node["list"]), self.compile(node.get("index", -1))
        evidence = self._evidence

        def pop(variables: Variables) -> Value:
            operations.require_list(source := items(variables))
            evidence["lists"] = True
            return operations.pop(source, index(variables))

        return pop

    def _arithmetic(self, node: Node) -> Code:
        return self.calculation(node["op"], self.compile(node["left"]), node["right"])

    def _unary(self, node: Node) -> Code:
        op, value = node["op"], self.compile(node["value"])
        if op == "not":
            return lambda variables: not value(variables)
        return lambda variables: operations.signed(op, value(variables))

    def _compare(self, node: Node) -> Code:
        ops, values, meter, evidence = node["ops"], node["values"], self._meter, self._evidence
        first, second = map(self.compile, values[:2])

        def holds(op: str, a: Value, b: Value) -> Value:
            if type(b) is list:
                evidence["lists"] = True
            return operations.compare(op, a, b, meter)

        if len(ops) == 1 and not ops[0].endswith("in"):
            op, number = ops[0], value_of(values[1]) if is_number(values[1]) else None
            native = operations.COMPARISONS[op]

            def with_number(variables: Variables) -> Value:
                a = first(variables)
                return native(a, number) if type(a) in NUMBERS else holds(op, a, number)

            def compare(variables: Variables) -> Value:
                a, b = first(variables), second(variables)
                if type(a) in NUMBERS and type(b) in NUMBERS:
                    return native(a, b)
                return holds(op, a, b)

            return compare if number is None else with_number
        links = list(zip(ops, [second, *map(self._when_reached, values[2:])], strict=True))

        def chain(variables: Variables) -> bool:
            a = first(variables)
            for op, following in links:
                if not holds(op, a, b := following(variables)):
                    return False
                a = b
            return True

        return chain

    def _logic(self, node: Node) -> Code:
        first, others = self.compile(node["values"][0]), node["values"][1:]
        rest, stops_on = [self._when_reached(other) for other in others], node["op"] == "or"

        def combine(variables: Variables) -> Value:
            value = first(variables)
            for following in rest:
                if bool(value) is stops_on:
                    break
                value = following(variables)
            return value

        return combine

    def _choose(self, node: Node) -> Code:
        test, meter, evidence = self.compile(node["condition"]), self._meter, self._evidence
        then, otherwise = (
            (way, self.compile(part), *self.price_of(part))
            for way, part in zip(self.new_branch(), (node["then"], node["else"]), strict=True)
        )

        def choose(variables: Variables) -> Value:
            way, code, steps, reads = then if test(variables) else otherwise
            meter.left -= steps
            evidence[way] = True
            if reads:
                evidence["variables"] = True
            return code(variables)

        return choose

    def _format(self, node: Node) -> Code:
        parts, meter = [self.compile(part) for part in node["parts"]], self._meter

        def text(variables: Variables) -> str:
            joined = ""
            for part in parts:
                meter.weigh(value := part(variables))
                joined += str(value)
                require_length(len(joined))
            return joined

        return text

    def _call(self, node: Node) -> Code:
        name, session, meter, evidence = node["name"], self._session, self._meter, self._evidence
        if name in self._parameters:
            return self._own_function(name, node["args"])
        arguments = self.all(node["args"])
        if name not in BUILTINS:
            return self._sensor(name, arguments)

        def call(variables: Variables) -> Value:
            values = arguments(variables)
            if name == "order":
                evidence["sensors"] = True
                return session.order(*values)
            if type(values[0]) is list and name != "str":
                evidence["lists"] = True
                if name == "len":
                    return len(values[0])
            return call_builtin(name, values, meter)

        return call

    def _own_function(self, name: str, nodes: list[Any]) -> Code:
        given = list(zip(self._parameters[name], map(self.compile, nodes), strict=True))
        shared, calls, evidence = self._session.globals, self._session.calls, self._evidence

        def call(variables: Variables) -> Value:
            body, own = shared[name], {}
            for parameter, value in given:
                own[parameter] = value(variables)
            if len(calls) == MAX_CALL_DEPTH:
                raise fault("too-deep", _TOO_DEEP, limit=MAX_CALL_DEPTH)
            evidence["functions"] = True
            calls.append(name)
            returned = body(own)
            calls.pop()
            return returned and returned[0]

        return call

    def _sensor(self, name: str, arguments: Callable[[Variables], list[Value]]) -> Code:
        session, evidence, on_reading = self._session, self._evidence, self._on_reading
        place = next(self._places)

        def sense(variables: Variables) -> Value:
            values = arguments(variables)
            reading = session.sense(name, *values)
            evidence["sensors"] = True
            # The same block saw what the program's own commands had changed.
            if session.first_readings.setdefault((place, *values), reading.value) != reading.value:
                evidence["feedback"] = True
            if on_reading:
                on_reading(name, values, reading)
            return reading.value

        return sense


def _constant(value: Value) -> Code:
    return lambda variables: value
