"""Challenges with the whole language open, and CPython as the judge of what a program means."""

import contextlib
import io
from functools import cache

from simulator import blank_document, load_challenge, replay
from simulator.language.vocabulary import GROUPS
from tests.simulator.support import every_block

REASONS = {
    NameError: "unset-variable",
    UnboundLocalError: "unset-variable",
    TypeError: "wrong-type",
    AttributeError: "wrong-type",
    ZeroDivisionError: "division-by-zero",
    IndexError: "index-out-of-range",
    ValueError: "out-of-range",
}


def opened(document, groups=GROUPS):
    return document | {"blocks": [*document["blocks"], *groups]}


@cache
def arm():
    return load_challenge(opened(every_block()))


@cache
def room(*groups):
    return load_challenge(opened(blank_document("cords"), groups or GROUPS))


def run(text, challenge=None):
    return replay(challenge or room(), {"python": text}).to_json()


def printed(text, challenge=None):
    result = run(text, challenge)
    assert result["outcome"] == "completed", result
    return result.get("printed", [])


def by_cpython(text):
    """Of a program that a test wrote: its printed lines, and the reason and line of its failure."""
    out, failure = io.StringIO(), None
    with contextlib.redirect_stdout(out):
        try:
            exec(compile(text, "<test>", "exec"), {})
        except tuple(REASONS) as error:
            frame = error.__traceback__
            while frame.tb_next:
                frame = frame.tb_next
            failure = REASONS[type(error)], frame.tb_lineno
    return out.getvalue().split("\n")[:-1], failure


def without_places(value):
    """Nodes without the ids and lines that say only where they stood."""
    if isinstance(value, list):
        return [without_places(item) for item in value]
    if not isinstance(value, dict):
        return value
    return {k: without_places(v) for k, v in value.items() if k not in ("sourceBlockId", "line")}
