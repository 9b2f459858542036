"""The statements that store a value, evaluated in Python's order."""

from collections.abc import Callable
from typing import Any

from simulator.language.program import Node
from simulator.language.running import operations
from simulator.language.running.expressions import Code, ExpressionCompiler, Variables
from simulator.language.running.session import Session
from simulator.language.running.values import Value

Setter = Callable[[Variables, Value], None]


class StoreCompiler:
    def __init__(self, expressions: ExpressionCompiler, session: Session) -> None:
        self._expressions, self._shared = expressions, session.globals
        self._meter, self._evidence = session.meter, session.evidence

    def compile(self, node: Node) -> tuple[Code, list[Any]]:
        """The statement's code, and the expressions that it is sure to evaluate."""
        if node["type"] == "append":
            return self._append(node), [node["list"], node["value"]]
        if node["type"] == "set-all":
            places = [part for target in node["targets"] for part in _place_of(target)]
            return self._set_all(node), [*node["values"], *places]
        # Counting up what nothing else reads shows no use of a variable, so that is not listed.
        code = self._set(node) if node["type"] == "set" else self._change(node)
        return code, [node["value"], *_place_of(node["target"])]

    def _set(self, node: Node) -> Code:
        target, value = node["target"], self._expressions.compile(node["value"])
        if target["type"] == "variable":
            return self._store_as(target["name"], value)
        setter = self._setter(target)
        return lambda variables: setter(variables, value(variables))

    def _store_as(self, name: str, value: Code) -> Code:
        shared = self._shared

        def store(variables: Variables) -> None:
            variables[name] = value(variables)

        def store_globally(variables: Variables) -> None:
            shared[name] = value(variables)

        return store if self._expressions.is_near(name) else store_globally

    def _setter(self, target: Node) -> Setter:
        shared, meter, evidence = self._shared, self._meter, self._evidence
        if target["type"] == "variable":
            name, is_near = target["name"], self._expressions.is_near(target["name"])

            def store(variables: Variables, value: Value) -> None:
                (variables if is_near else shared)[name] = value

            return store
        items, index = map(self._expressions.compile, _place_of(target))

        def store_item(variables: Variables, value: Value) -> None:
            target, at = items(variables), index(variables)
            is_plain = type(target) is list and type(at) is int and type(value) is not list
            if is_plain and 0 <= at < len(target):
                target[at] = value
            else:
                operations.set_item(target, at, value, meter)
            evidence["lists"] = True

        return store_item

    def _set_all(self, node: Node) -> Code:
        setters = [self._setter(target) for target in node["targets"]]
        if len(setters) == 2:
            first, second = map(self._expressions.compile, node["values"])
            return _set_pair(setters[0], setters[1], first, second)
        given = self._expressions.all(node["values"])

        def set_all(variables: Variables) -> None:
            for setter, value in zip(setters, given(variables), strict=True):
                setter(variables, value)

        return set_all

    def _change(self, node: Node) -> Code:
        target, op, expressions = node["target"], node["op"], self._expressions
        if target["type"] == "variable":
            new = expressions.calculation(op, expressions.compile(target), node["value"], True)
            return self._store_as(target["name"], new)
        place, value = expressions.all(_place_of(target)), expressions.compile(node["value"])
        meter, evidence = self._meter, self._evidence

        def change_item(variables: Variables) -> None:
            items, index = place(variables)
            before = operations.get_item(items, index)
            after = operations.calculate_in_place(op, before, value(variables), meter)
            operations.set_item(items, index, after, meter)
            evidence["lists"] = True

        return change_item

    def _append(self, node: Node) -> Code:
        items, value = map(self._expressions.compile, (node["list"], node["value"]))
        meter, evidence = self._meter, self._evidence

        def append(variables: Variables) -> None:
            operations.require_list(target := items(variables))
            operations.append(target, value(variables), meter)
            evidence["lists"] = True

        return append


def _set_pair(set_first: Setter, set_second: Setter, first: Code, second: Code) -> Code:
    def set_pair(variables: Variables) -> None:
        a, b = first(variables), second(variables)
        set_first(variables, a)
        set_second(variables, b)

    return set_pair


def _place_of(target: Node) -> list[Any]:
    return [target["list"], target["index"]] if target["type"] == "item" else []
