"""Python's statements as IR. What the IR then says is checked as if it had come from blocks."""

import ast
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

from simulator.errors import BadBlock
from simulator.language.python.expressions import (
    Expressions,
    left_out,
    not_in_the_language,
    sign_of,
)
from simulator.language.python.source import Comment, parse, refuse
from simulator.language.vocabulary import Vocabulary, wrong_count
from simulator.wording import gettext_noop, say

Json = dict[str, Any]


def compile_python(text: str, vocabulary: Vocabulary) -> list[Json]:
    """Nodes with their `line`, and the `sourceBlockId` that reading would give them.

    Raises BadProgram for the first line that has no IR.
    """
    tree, comments = parse(text)
    compiler = _Compiler(vocabulary, Expressions(vocabulary, tree), comments)
    try:
        return [*compiler.stack(tree.body, is_top=True), *compiler.comments_while(lambda _: True)]
    except BadBlock as bad:
        raise refuse(bad.code, bad.words, compiler.line) from None


class _Compiler:
    def __init__(
        self, vocabulary: Vocabulary, expressions: Expressions, comments: list[Comment]
    ) -> None:
        self.line = 1
        self._expressions, self._value = expressions, expressions.compile
        self._commands = {call.name: (kind, call) for kind, call in vocabulary.calls().items()}
        self._comments = deque(comments)
        self._blocks = self._remarks = 0

    def stack(self, statements: list[ast.stmt], is_top: bool = False) -> list[Json]:
        nodes: list[Json] = []
        for statement in statements:
            self.line = line = statement.lineno
            nodes += self.comments_while(lambda comment: comment.line < self.line)
            match statement:
                case ast.Import() | ast.ImportFrom() if is_top:
                    self._expressions.take_import(statement)
                case ast.Import() | ast.ImportFrom():
                    template = gettext_noop("An import belongs at the top of the program.")
                    raise BadBlock("misplaced", say(template))
                case ast.Expr(ast.Constant(str(text))):
                    nodes += [
                        self._comment(part.strip(), line) for part in text.strip().split("\n")
                    ]
                case _:
                    heading = self._heading(statement)
                    nodes.append({**self._statement(statement), **heading})
        return nodes

    def comments_while(self, belongs: Callable[[Comment], bool]) -> Iterator[Json]:
        while self._comments and belongs(self._comments[0]):
            comment = self._comments.popleft()
            yield self._comment(comment.text, comment.line)

    def _comment(self, text: str, line: int) -> Json:
        self._remarks += 1
        text = "".join(letter if letter.isprintable() else " " for letter in text)
        return {"type": "comment", "text": text, "sourceBlockId": f"c{self._remarks}", "line": line}

    def _heading(self, statement: ast.stmt) -> Json:
        """A statement's id and line, and the comment at the end of that line."""
        self.line = statement.lineno
        self._blocks += 1
        heading: Json = {"sourceBlockId": f"b{self._blocks}", "line": statement.lineno}
        body = getattr(statement, "body", None)
        last = body[0].lineno - 1 if body else statement.end_lineno or 0
        beside = self.comments_while(lambda c: c.line <= last and (c.after == c.line or not body))
        if texts := [comment["text"] for comment in beside]:
            heading["comment"] = " ".join(texts)
        return heading

    def _body(self, statements: list[ast.stmt]) -> list[Json]:
        nodes = self.stack(statements)
        if all(node["type"] == "comment" for node in nodes):
            nodes.append({"type": "pass", **self._heading(statements[-1])})
        column, end = statements[0].col_offset, statements[-1].end_lineno or 0
        return [*nodes, *self.comments_while(lambda c: c.after <= end and c.column >= column)]

    def _statement(self, statement: ast.stmt) -> Json:
        value = self._value
        match statement:
            case ast.Pass() | ast.Break() | ast.Continue():
                return {"type": type(statement).__name__.lower()}
            case ast.Expr(expression):
                return self._call(expression) or {"type": "do", "value": value(expression)}
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if (
                len(targets) == len(values) > 1
            ):
                places = [self._target(target) for target in targets]
                return {"type": "set-all", "targets": places, "values": [value(v) for v in values]}
            case ast.Assign([ast.Tuple() | ast.List()] | [_, _, *_]):
                template = gettext_noop("Give each variable its own value, as in a, b = 1, 2.")
                raise not_in_the_language(say(template))
            case ast.Assign([target], given):
                return {"type": "set", "target": self._target(target), "value": value(given)}
            case ast.AugAssign(target, op, given):
                place = self._target(target)
                return {"type": "change", "target": place, "op": sign_of(op), "value": value(given)}
            case ast.If():
                return self._if(statement)
            case ast.While(test, body, []):
                return {"type": "while", "condition": value(test), "body": self._body(body)}
            case ast.For(ast.Name("_"), ast.Call(ast.Name("range"), [count], []), body, []) if (
                "_" not in self._expressions.read
            ):
                return {"type": "repeat", "count": value(count), "body": self._body(body)}
            case ast.For(ast.Name(name), items, body, []):
                return {"type": "for", "name": name, "in": value(items), "body": self._body(body)}
            case ast.While(orelse=[_, *_]) | ast.For(orelse=[_, *_]):
                template = gettext_noop('This loop is followed by an "else", which needs an "if".')
                raise not_in_the_language(say(template))
            case ast.FunctionDef():
                return self._function(statement)
            case ast.Return(given):
                return {"type": "return", **({"value": value(given)} if given else {})}
            case ast.Global(names):
                return {"type": "global", "names": names}
        raise left_out(statement)

    def _call(self, expression: ast.expr) -> Json | None:
        """The calls that are statements of their own."""
        match expression:
            case ast.Call(ast.Name("print"), values, []):
                return {"type": "print", "values": [self._value(value) for value in values]}
            case ast.Call(ast.Attribute(items, "append"), values, []):
                if len(values) != 1:
                    raise wrong_count("append", len(values), 1, 1)
                parts = {"list": self._value(items), "value": self._value(values[0])}
                return {"type": "append", **parts}
            case ast.Call(ast.Name(name), values, []) if name in self._commands:
                kind, call = self._commands[name]
                if len(values) != len(call.keys):
                    raise wrong_count(name, len(values), len(call.keys), len(call.keys))
                return {"type": kind, **dict(zip(call.keys, map(self._value, values), strict=True))}
        return None

    def _target(self, target: ast.expr) -> Any:
        if not isinstance(target, ast.Name | ast.Subscript):
            raise left_out(target)
        return self._value(target)

    def _if(self, statement: ast.If) -> Json:
        node = {"type": "if", **self._branch(statement)}
        while len(rest := statement.orelse) == 1 and isinstance(rest[0], ast.If):
            # An `if` under an `else` is moved in. An `elif` is not.
            if rest[0].col_offset != statement.col_offset:
                break
            statement = rest[0]
            heading = self._heading(statement)
            node.setdefault("elifs", []).append({**self._branch(statement), **heading})
        return {**node, "else": self._body(rest)} if rest else node

    def _branch(self, statement: ast.If) -> Json:
        return {"condition": self._value(statement.test), "body": self._body(statement.body)}

    def _function(self, statement: ast.FunctionDef) -> Json:
        given = statement.args
        extras = (given.posonlyargs, given.vararg, given.kwonlyargs, given.kwarg, given.defaults)
        notes = (statement.decorator_list, statement.returns, *(a.annotation for a in given.args))
        if any((*extras, *notes)):
            template = gettext_noop("Give a function plain parameters, as in def lift(x, y):")
            raise not_in_the_language(say(template))
        heading = {"name": statement.name, "params": [parameter.arg for parameter in given.args]}
        return {"type": "def", **heading, "body": self._body(statement.body)}
