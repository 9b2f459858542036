"""Python's expressions as IR."""

import ast
import math
from typing import Any

from simulator.errors import BadBlock
from simulator.language.expression_checks import TOO_INVOLVED, TOO_LARGE_NUMBER
from simulator.language.limits import MAX_EXPRESSION_DEPTH, MAX_WHOLE_NUMBER
from simulator.language.literals import is_literal, is_number, literal_for, value_of
from simulator.language.names import needs_import
from simulator.language.vocabulary import MATH_MODULE, Vocabulary, with_guess, wrong_count
from simulator.wording import Words, excerpt, gettext_noop, say

_SIGNS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
    ast.UAdd: "+",
    ast.USub: "-",
    ast.Not: "not",
    ast.And: "and",
    ast.Or: "or",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.In: "in",
    ast.NotIn: "not in",
}
_LEFT_OUT = gettext_noop("This is real Python, but Rigroom does not have it: {code}")
_INSTEAD: dict[type[ast.AST], str] = {
    ast.Tuple: gettext_noop(
        "A comma is out of place here. Write a decimal with a point, as in 1.5, "
        "and a list in square brackets."
    ),
    ast.BitXor: gettext_noop("For a power, write ** and not ^."),
    **dict.fromkeys((ast.BitAnd, ast.BitOr), gettext_noop('Write "and" or "or" here.')),
    **dict.fromkeys((ast.Is, ast.IsNot), gettext_noop('Compare with == or !=, and not with "is".')),
    ast.keyword: gettext_noop("Give the values in order, without their names and =."),
    ast.ListComp: gettext_noop('Build this list with a "for" loop and append.'),
    ast.Slice: gettext_noop("Take one item of a list at a time, as in things[0]."),
    ast.FormattedValue: gettext_noop(
        "Put only a value between an f-string's curly brackets. To shorten a number, use round."
    ),
}


def left_out(node: ast.AST, shown: str = "") -> BadBlock:
    instead = _INSTEAD.get(type(node))
    words = say(instead) if instead else say(_LEFT_OUT, code=excerpt(shown or _sample(node)))
    return not_in_the_language(words)


def not_in_the_language(words: Words) -> BadBlock:
    return BadBlock("not-in-the-language", words)


def sign_of(operator: ast.AST) -> str:
    if type(operator) not in _SIGNS:
        signs = {ast.LShift: "<<", ast.RShift: ">>", ast.MatMult: "@", ast.Invert: "~"}
        raise left_out(operator, next((s for k, s in signs.items() if type(operator) is k), "?"))
    return _SIGNS[type(operator)]


class Expressions:
    """Each method raises BadBlock."""

    def __init__(self, vocabulary: Vocabulary, tree: ast.Module) -> None:
        self._vocabulary = vocabulary
        everything = list(ast.walk(tree))
        names = [node for node in everything if isinstance(node, ast.Name)]
        self.read = {name.id for name in names if isinstance(name.ctx, ast.Load)}
        self.read |= {
            node.target.id
            for node in everything
            if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name)
        }
        self._functions = {node.name for node in everything if isinstance(node, ast.FunctionDef)}
        self._made = self._functions | {
            name.id for name in names if isinstance(name.ctx, ast.Store)
        }
        self._made |= {node.arg for node in everything if isinstance(node, ast.arg)}
        # By the name that the program gives each: the math module, and what is taken from it.
        self._modules: set[str] = set()
        self._imported: dict[str, str] = {}

    def take_import(self, statement: ast.Import | ast.ImportFrom) -> None:
        is_whole = isinstance(statement, ast.Import)
        modules = [alias.name for alias in statement.names]
        if isinstance(statement, ast.ImportFrom):
            modules = ["." * statement.level + (statement.module or "")]
        if set(modules) != {"math"}:
            template = gettext_noop("Only math can be imported. The commands need no import.")
            raise not_in_the_language(say(template))
        self._vocabulary.require("maths")
        for alias in statement.names:
            given = alias.asname or alias.name
            self._require_free(dir(math) if given == "*" else [given])
            if is_whole:
                self._modules.add(given)
            elif given == "*":
                self._imported |= {name: name for name in MATH_MODULE}
            else:
                self._imported[given] = self._from_math(alias.name)
            if alias.asname and given in (*self._vocabulary.open_names(), "range"):
                raise left_out(statement)

    def compile(self, node: ast.expr, depth: int = 0) -> Any:
        if depth > MAX_EXPRESSION_DEPTH:
            raise BadBlock("too-deep", TOO_INVOLVED)

        def inner(part: ast.expr) -> Any:
            return self.compile(part, depth + 1)

        match node:
            case ast.Constant(value):
                return _literal(node, value)
            case ast.UnaryOp(ast.USub(), ast.Constant(int(value) | float(value))) if (
                is_number(value) and value
            ):
                return _literal(node, -value)
            case ast.UnaryOp(op, operand):
                return _signed(node, sign_of(op), inner(operand))
            case ast.Name() | ast.Attribute():
                return self._named(node)
            case ast.List(items):
                return {"type": "list", "items": [inner(item) for item in items]}
            case ast.Subscript(items, index):
                return {"type": "item", "list": inner(items), "index": inner(index)}
            case ast.BinOp(left, op, right):
                sign = sign_of(op)
                return {
                    "type": "arithmetic",
                    "op": sign,
                    "left": inner(left),
                    "right": inner(right),
                }
            case ast.BoolOp(op, values):
                return {"type": "logic", "op": sign_of(op), "values": [inner(v) for v in values]}
            case ast.Compare(left, ops, others):
                signs, compared = [sign_of(op) for op in ops], [inner(v) for v in (left, *others)]
                return {"type": "compare", "ops": signs, "values": compared}
            case ast.IfExp(test, then, otherwise):
                parts = {"condition": inner(test), "then": inner(then), "else": inner(otherwise)}
                return {"type": "choose", **parts}
            case ast.JoinedStr(values):
                return {"type": "format", "parts": [inner(value) for value in values]}
            case ast.FormattedValue(value, -1, None):
                return self.compile(value, depth)
            case ast.Call(_, _, [keyword, *_]):
                raise left_out(keyword)
            case ast.Call(ast.Attribute(items, "pop"), values):
                if len(values) > 1:
                    raise wrong_count("pop", len(values), 0, 1)
                which = {"index": inner(values[0])} if values else {}
                return {"type": "pop", "list": inner(items), **which}
            case ast.Call(callee, values):
                name = self._callee(callee)
                return {"type": "call", "name": name, "args": [inner(value) for value in values]}
        raise left_out(node)

    def _named(self, node: ast.Name | ast.Attribute) -> Any:
        if isinstance(node, ast.Name) and node.id not in self._imported:
            return {"type": "variable", "name": node.id}
        if (name := self._callee(node)) != "pi":
            template = gettext_noop("{name} is a function. Put brackets after it: {name}().")
            raise BadBlock("unknown-name", say(template, name=name))
        return {"type": "pi"}

    def _callee(self, node: ast.expr) -> str:
        match node:
            case ast.Name(name) if name in self._imported:
                return self._imported[name]
            case ast.Name(name) if name in MATH_MODULE and name not in self._functions:
                self._vocabulary.require("maths")
                raise BadBlock("unknown-name", needs_import(name))
            case ast.Name(name):
                return name
            case ast.Attribute(ast.Name(module), name) if module in self._modules:
                return self._from_math(name)
            case ast.Attribute(ast.Name("math")) if "math" not in self._made:
                template = gettext_noop('To use math, start the program with "import math".')
                raise BadBlock("unknown-name", say(template))
            case ast.Attribute(_, "append"):
                template = gettext_noop("{name}() gives no value. Put it on a line of its own.")
                raise BadBlock("misplaced", say(template, name="append"))
            case ast.Attribute(_, name):
                words = say(_LEFT_OUT, code=excerpt(f".{name}"))
                raise not_in_the_language(with_guess(words, name, ("append", "pop")))
        raise left_out(node)

    def _from_math(self, name: str) -> str:
        if name not in MATH_MODULE:
            template = gettext_noop('From math you can use {names}, but not "{name}".')
            words = say(template, names=", ".join(MATH_MODULE), name=excerpt(name))
            raise BadBlock("unknown-name", with_guess(words, name, MATH_MODULE))
        if name in self._functions:
            self._require_free([name])
        return name

    def _require_free(self, names: list[str]) -> None:
        for name in sorted(self._made.intersection(names)):
            template = gettext_noop(
                'This program also uses "{name}" for something else. Give this one another name.'
            )
            raise BadBlock("name-taken", say(template, name=excerpt(name)))


def _signed(node: ast.expr, sign: str, operand: Any) -> Any:
    """A sign before a plain number is part of it, as it will be when printed and read again."""
    number: Any = value_of(operand) if is_literal(operand) else None
    is_plain = sign != "not" and is_number(number) and number >= 0
    # JSON from a browser has no -0.0.
    if is_plain and (sign == "+" or number or type(number) is int):
        return _literal(node, number if sign == "+" else -number)
    return {"type": "unary", "op": sign, "value": operand}


def _literal(node: ast.AST, value: object) -> Any:
    if value is Ellipsis:
        # How an empty slot of a block is written.
        return None
    if isinstance(value, bytes | complex):
        raise left_out(node, "b'...'" if isinstance(value, bytes) else "j")
    if value in (math.inf, -math.inf) or (type(value) is int and abs(value) > MAX_WHOLE_NUMBER):
        raise BadBlock("too-large", TOO_LARGE_NUMBER)
    return literal_for(value)


def _sample(node: ast.AST) -> str:
    try:
        return ast.unparse(node).split("\n")[0]
    except (RecursionError, ValueError):
        return "…"
