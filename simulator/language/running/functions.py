"""Python's own functions that a program may call."""

import math
from collections.abc import Callable

from simulator.language.running.operations import calculate
from simulator.language.running.values import (
    Meter,
    Value,
    as_called,
    describe,
    fault,
    too_large_number,
    within_limits,
)
from simulator.language.vocabulary import MATH_MODULE
from simulator.wording import gettext_noop


def _round(number: Value, places: Value = None) -> Value:
    # Python raises ten to the power of the places, and no float has this many.
    return round(number, max(places, -400) if type(places) is int else places)


_NATIVE: dict[str, Callable[..., Value]] = {
    **{name: getattr(math, name) for name in MATH_MODULE if name != "pi"},
    **{f.__name__: f for f in (abs, min, max, int, float, len, sorted, str)},
    "round": _round,
}


def call_builtin(name: str, values: list[Value], meter: Meter) -> Value:
    if name != "len":
        meter.weigh(*values)
    try:
        result = _sum(meter, *values) if name == "sum" else _NATIVE[name](*values)
    except TypeError:
        template = gettext_noop(
            "{call} cannot be worked out: it was given the wrong kind of value."
        )
        raise fault("wrong-type", template, call=as_called(name, values)) from None
    except ValueError:
        template = gettext_noop("{sum} has no answer.")
        raise fault("out-of-range", template, sum=as_called(name, values)) from None
    except OverflowError:
        raise too_large_number() from None
    return within_limits(result)


def counted(values: list[Value]) -> range:
    for value in values:
        if type(value) not in (int, bool):
            template = gettext_noop("A loop counts with whole numbers, and not with {value}.")
            raise fault("wrong-type", template, value=describe(value))
    if values[2:] == [0]:
        raise fault("out-of-range", gettext_noop("A loop cannot count in steps of 0."))
    return range(*values)


def _sum(meter: Meter, items: Value, total: Value = 0) -> Value:
    """Left to right, as in 3.11. Newer Pythons correct the rounding, and so print other digits."""
    if type(total) is str:
        raise TypeError
    for item in items:
        total = calculate("+", total, item, meter)
    return total
