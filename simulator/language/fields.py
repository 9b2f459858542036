"""Reading the values on a block."""

import math

from simulator.errors import BadBlock
from simulator.wording import Words, gettext_noop, say

# Stands for a value that a program works out, while the rest of its block is checked.
NOT_YET_KNOWN = object()


def read_number(value: object, low: float, high: float, what: Words, unit: str = "") -> float:
    """A finite number from `low` to `high`, or BadBlock. `what` names it: "The wait"."""
    if value is NOT_YET_KNOWN:
        return low
    if (
        isinstance(value, bool)
        or not isinstance(value, (int, float))
        or (isinstance(value, float) and not math.isfinite(value))
    ):
        code = "not-a-number"
        template = gettext_noop("{what} needs a number. Pick one from {low} to {high}.")
    elif low <= value <= high:
        return float(value)
    else:
        code = "out-of-range"
        template = gettext_noop("{what} is out of range. Pick a number from {low} to {high}.")
    raise BadBlock(code, say(template, what=what, low=f"{low:g}{unit}", high=f"{high:g}{unit}"))
