"""Python's operators on a program's values: the same answers, within our limits."""

import math
import operator
from collections.abc import Callable

from simulator.language.running.values import (
    NUMBERS,
    Fault,
    Meter,
    Value,
    describe,
    fault,
    require_length,
    too_large_number,
    within_limits,
)
from simulator.wording import gettext_noop

Operator = Callable[[Value, Value], Value]

ARITHMETIC: dict[str, Operator] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": operator.pow,
}
COMPARISONS: dict[str, Operator] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "in": lambda item, items: item in items,
    "not in": lambda item, items: item not in items,
}
_SEQUENCES = (str, list)
_WHOLE = (int, bool)


def calculate(op: str, left: Value, right: Value, meter: Meter) -> Value:
    kinds = type(left), type(right)
    if NUMBERS.issuperset(kinds):
        return _on_numbers(op, left, right)
    if op == "+" and kinds[0] is kinds[1] and kinds[0] in _SEQUENCES:
        length = len(left) + len(right)
    elif op == "*" and kinds[0] in _SEQUENCES and kinds[1] in _WHOLE:
        length = len(left) * max(right, 0)
    elif op == "*" and kinds[1] in _SEQUENCES and kinds[0] in _WHOLE:
        length = len(right) * max(left, 0)
    else:
        raise _mismatch(op, left, right)
    require_length(length)
    meter.spend(length)
    # Nothing repeated a great many times is still nothing, and must not be counted out.
    return (
        ARITHMETIC[op](left, right) if length else (left if kinds[0] in _SEQUENCES else right)[:0]
    )


def calculate_in_place(op: str, left: Value, right: Value, meter: Meter) -> Value:
    """`+=` and `*=` change a list itself, so that every name for it sees the change."""
    if type(left) is not list:
        return calculate(op, left, right, meter)
    if op == "+" and type(right) in _SEQUENCES:
        require_length(len(left) + len(right))
        meter.spend(len(right))
        for item in right:
            _require_outside(left, item, meter)
        left.extend(right)
    else:
        left[:] = calculate(op, left, right, meter)
    return left


def compare(op: str, left: Value, right: Value, meter: Meter) -> Value:
    meter.weigh(left, right)
    try:
        return COMPARISONS[op](left, right)
    except TypeError:
        raise _mismatch(op, left, right) from None


def signed(op: str, value: Value) -> Value:
    if type(value) not in NUMBERS:
        template = gettext_noop("{sign} needs a number after it, and not {value}.")
        raise fault("wrong-type", template, sign=op, value=describe(value))
    return -value if op == "-" else +value


def get_item(items: Value, index: Value) -> Value:
    try:
        return items[index]
    except (TypeError, IndexError):
        raise no_such_item(items, index) from None


def set_item(items: Value, index: Value, value: Value, meter: Meter) -> None:
    if type(items) is not list:
        raise _not_a_list(items)
    if type(value) is list:
        _require_outside(items, value, meter)
    try:
        items[index] = value
    except (TypeError, IndexError):
        raise no_such_item(items, index) from None


def append(items: list[Value], value: Value, meter: Meter) -> None:
    require_length(len(items) + 1)
    _require_outside(items, value, meter)
    items.append(value)


def pop(items: list[Value], index: Value) -> Value:
    get_item(items, index)
    return items.pop(index)


def _on_numbers(op: str, left: Value, right: Value) -> Value:
    worked = {"sum": f"{left} {op} {right}"}
    # A power of whole numbers is sized before it is worked out: 9 ** 9 ** 9 would take hours.
    is_exact = op == "**" and type(left) is int and type(right) is int
    if is_exact and abs(left) > 1 and right * math.log10(abs(left)) > 16:
        raise too_large_number()
    try:
        result = ARITHMETIC[op](left, right)
    except ZeroDivisionError:
        template = gettext_noop("{sum} divides by zero, which has no answer.")
        raise fault("division-by-zero", template, **worked) from None
    except OverflowError:
        raise too_large_number() from None
    if type(result) is complex:
        raise fault("out-of-range", gettext_noop("{sum} has no answer."), **worked)
    return within_limits(result)


def _mismatch(op: str, left: Value, right: Value) -> Fault:
    template = gettext_noop('"{sign}" cannot go between {left} and {right}.')
    if op == "+" and str in (type(left), type(right)):
        template = gettext_noop(
            '"{sign}" cannot go between {left} and {right}. To join them, use str() or an f-string.'
        )
    return fault("wrong-type", template, sign=op, left=describe(left), right=describe(right))


def no_such_item(items: Value, index: Value) -> Fault:
    if type(items) not in _SEQUENCES:
        return _not_a_list(items)
    if type(index) not in _WHOLE:
        template = gettext_noop("An item is picked with a whole number, and not with {value}.")
        return fault("wrong-type", template, value=describe(index))
    template = gettext_noop("There is no item {index} in {items}. They go from 0 to {last}.")
    if not items:
        template = gettext_noop("There is nothing to take from {items}: it is empty.")
    shown = {"index": str(index), "items": describe(items), "last": str(len(items) - 1)}
    return fault("index-out-of-range", template, **shown)


def _not_a_list(value: Value) -> Fault:
    template = gettext_noop("This needs a list, and was given {value}.")
    return fault("wrong-type", template, value=describe(value))


def require_list(items: Value) -> None:
    if type(items) is not list:
        raise _not_a_list(items)


def _require_outside(items: list[Value], value: Value, meter: Meter) -> None:
    meter.nest(value)
    if type(value) is list and any(inner is items for inner in meter.lists_in(value)):
        template = gettext_noop("This would put a list inside itself, so that it never ends.")
        raise fault("too-large", template)
