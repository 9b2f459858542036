"""Values written out in the IR.

JSON does not tell 2 from 2.0, and a browser writes both as 2. So a bare whole number is an int,
and a float that happens to be whole is `{"type": "decimal", "value": 2}`.
"""

import sys
from typing import Any

from simulator.language.limits import MAX_WHOLE_NUMBER


def is_number(value: object) -> bool:
    return type(value) in (int, float)


def is_decimal(node: object) -> bool:
    if not isinstance(node, dict) or node.get("type") != "decimal":
        return False
    return is_number(node.get("value")) and abs(node["value"]) <= sys.float_info.max


def is_literal(node: object) -> bool:
    return not isinstance(node, dict) or is_decimal(node)


def value_of(literal: Any) -> Any:
    """The value that a literal stands for.

    >>> value_of(2.0), value_of({"type": "decimal", "value": 2})
    (2, 2.0)
    """
    if isinstance(literal, dict):
        return float(literal["value"])
    is_whole = type(literal) is float and literal.is_integer() and abs(literal) <= MAX_WHOLE_NUMBER
    return int(literal) if is_whole else literal


def literal_for(value: object) -> Any:
    if value is None:
        return {"type": "none"}
    is_whole = type(value) is float and value.is_integer()
    return {"type": "decimal", "value": value} if is_whole else value
