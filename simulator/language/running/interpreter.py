"""A checked program as closures, built once and run in each world."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import nullcontext
from typing import Any, NamedTuple

from simulator.language.limits import MAX_COMMANDS
from simulator.language.literals import is_literal
from simulator.language.program import Block, Computed, Node, Program
from simulator.language.running.expressions import Code, ExpressionCompiler, Variables
from simulator.language.running.functions import counted
from simulator.language.running.headroom import headroom, on_a_wide_stack
from simulator.language.running.session import Effects, Session
from simulator.language.running.storing import StoreCompiler
from simulator.language.running.tracing import Tracer
from simulator.language.running.values import Fault, Value, describe, fault, too_many_steps
from simulator.language.vocabulary import Vocabulary
from simulator.rig import Call, Plan, Rig
from simulator.wording import gettext_noop

# A statement's code gives None to go on, one of these, or for `return`, its value in a tuple.
_BREAK, _CONTINUE = "break", "continue"
# A statement's code, and the expressions that it is sure to evaluate.
Compiled = tuple[Code, list[Any]]
Items = Callable[[Variables], Iterable[Value]]


class Execution(NamedTuple):
    # The commands given, waits included, each with its values worked out.
    steps: list[Block]
    plan: Plan
    effects: Effects


class Interpreter:
    """It serves one run at a time."""

    def __init__(self, program: Program, vocabulary: Vocabulary, traced: bool = False) -> None:
        self._program, self._calls = program, vocabulary.calls()
        self._commands = ("wait", *vocabulary.rig.block_types)
        self._session = session = Session()
        self.tracer = Tracer(session, "sensors" in vocabulary.allowed) if traced else None
        on_reading = self.tracer.read if self.tracer else None
        self._expressions = ExpressionCompiler(program, session, on_reading)
        self._stores = StoreCompiler(self._expressions, session)
        self._main = self._stack(program.blocks)

    def run(
        self, rig: Rig[Any, Any], order: Mapping[str, Value], most_steps: int = MAX_COMMANDS
    ) -> Execution:
        session, ended_by = self._session, None
        session.begin(rig, order, most_steps)
        try:
            with headroom() if self._program.local_names else nullcontext():
                on_a_wide_stack(lambda: self._main(session.globals))
        except Fault as found:
            ended_by = found.with_traceback(None)
        return Execution(session.steps, session.state.plan(), session.effects(ended_by))

    def _stack(self, blocks: Sequence[Block]) -> Code:
        return self._in_turn([(block, self._statement(block)) for block in blocks])

    def _in_turn(self, compiled: list[tuple[Block, Compiled]]) -> Code:
        """Pays for each statement and runs it, until one gives something."""
        session, meter, evidence = self._session, self._session.meter, self._session.evidence
        statements = []
        for block, (code, evaluated) in compiled:
            steps, reads = self._expressions.price_of(*evaluated)
            statements.append((block, self._traced(block, code), 1 + steps, reads))

        def run(variables: Variables) -> Value:
            for block, code, steps, reads in statements:
                try:
                    meter.left = left = meter.left - steps
                    if left < 0:
                        raise too_many_steps()
                    if reads:
                        evidence["variables"] = True
                    if signal := code(variables):
                        return signal
                except KeyError as missing:
                    raise _unset(missing.args[0], session, block) from None
                except Fault as found:
                    found.block = found.block or block
                    raise
            return None

        return run

    def _traced(self, block: Block, code: Code) -> Code:
        if (tracer := self.tracer) is None:
            return code

        def run(variables: Variables) -> Value:
            tracer.reach(block, variables)
            return code(variables)

        return run

    def _statement(self, block: Block) -> Compiled:
        node, session, expressions = block.node, self._session, self._expressions
        match kind := node["type"]:
            case _ if kind in self._commands:
                call = self._calls.get(kind) or Call(kind)
                values = expressions.all(given := [node[key] for key in call.keys])
                return lambda variables: session.command(block, call, values(variables)), given
            case "repeat" | "for" | "while" | "if" | "def":
                compound: Compiled = getattr(self, f"_{kind}")(block)
                return compound
            case "set" | "change" | "set-all" | "append":
                return self._stores.compile(node)
            case "print":
                values = expressions.all(node["values"])
                return lambda variables: session.print(values(variables)), node["values"]
            case "return" | "do":
                return self._with_value(node)
        signal = kind if kind in (_BREAK, _CONTINUE) else None
        return lambda variables: signal, []

    def _with_value(self, node: Node) -> Compiled:
        value = self._expressions.compile(given := node.get("value", {"type": "none"}))

        def discard(variables: Variables) -> None:
            value(variables)

        return discard if node["type"] == "do" else lambda variables: (value(variables),), [given]

    def _test_of(self, block: Block) -> Code:
        """A condition that is reached other than as a statement, and is paid for like one."""
        condition = block.node["condition"]
        return self._in_turn([(block, (self._expressions.compile(condition), [condition]))])

    def _if(self, block: Block) -> Compiled:
        assert isinstance(block.action, Computed)
        _, elifs, otherwise = block.action
        expressions, evidence = self._expressions, self._session.evidence
        first = expressions.compile(block.node["condition"]), block.action.body
        branches = [
            (test, self._stack(body), *expressions.new_branch())
            for test, body in (first, *((self._test_of(each), each.inner) for each in elifs))
        ]
        last = self._stack(otherwise) if otherwise else None

        def choose(variables: Variables) -> Value:
            for test, body, yes, no in branches:
                if test(variables):
                    evidence[yes] = True
                    return body(variables)
                evidence[no] = True
            return last and last(variables)

        return choose, [block.node["condition"]]

    def _while(self, block: Block) -> Compiled:
        test = self._expressions.compile(block.node["condition"])
        again, body, evidence = (
            self._test_of(block),
            self._stack(block.inner),
            self._session.evidence,
        )

        def loop(variables: Variables) -> Value:
            going = test(variables)
            while going:
                if (signal := body(variables)) and signal != _CONTINUE:
                    return None if signal == _BREAK else signal
                if going := again(variables):
                    evidence["while"] = True
            return None

        return loop, [block.node["condition"]]

    def _repeat(self, block: Block) -> Compiled:
        count = block.node["count"]
        concept = "repeat" if is_literal(count) else "for"
        return self._each(block, self._counting([count]), None, concept), [count]

    def _for(self, block: Block) -> Compiled:
        name, source, evidence = block.node["name"], block.node["in"], self._session.evidence
        if not is_literal(source) and source["type"] == "call" and source["name"] == "range":
            return self._each(block, self._counting(source["args"]), name, "for"), [source]
        value = self._expressions.compile(source)

        def items(variables: Variables) -> Value:
            if type(found := value(variables)) is list:
                evidence["lists"] = True
            elif type(found) is not str:
                template = gettext_noop('"for" goes through a list or a range(), and not {value}.')
                raise fault("wrong-type", template, value=describe(found))
            return found

        return self._each(block, items, name, "for"), [source]

    def _counting(self, nodes: list[Any]) -> Items:
        values = self._expressions.all(nodes)
        return lambda variables: counted(values(variables))

    def _each(self, block: Block, items: Items, name: str | None, concept: str) -> Code:
        body, tracer, session = self._stack(block.inner), self.tracer, self._session
        is_near, evidence = self._expressions.is_near(name or ""), session.evidence

        def loop(variables: Variables) -> Value:
            store, is_first = variables if is_near else session.globals, True
            for item in items(variables):
                if is_first:
                    is_first = False
                else:
                    evidence[concept] = True
                    if tracer:
                        tracer.reach(block, variables)
                if name:
                    store[name] = item
                if (signal := body(variables)) and signal != _CONTINUE:
                    return None if signal == _BREAK else signal
            return None

        return loop

    def _def(self, block: Block) -> Compiled:
        name = block.node["name"]
        self._expressions.own = self._program.local_names[name]
        body = self._stack(block.inner)
        self._expressions.own = None

        def define(variables: Variables) -> None:
            variables[name] = body

        return define, []


def _unset(name: str, session: Session, block: Block) -> Fault:
    template = gettext_noop('"{name}" is used here before the line that makes it has run.')
    if name in session.globals:
        template = gettext_noop(
            'This function has its own "{name}", which has no value yet. '
            'To use the one outside, start the function with "global {name}".'
        )
    found = fault("unset-variable", template, name=name)
    found.block = block
    return found
