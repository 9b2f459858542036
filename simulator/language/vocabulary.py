"""What one challenge lets a program say."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches
from typing import Any, NamedTuple

from simulator.errors import BadBlock
from simulator.rig import Call, Rig
from simulator.wording import Words, excerpt, gettext_noop, say

SHARED_BLOCK_TYPES = ("wait", "repeat")
# Each group that a challenge's `blocks` may open, as a refusal names it.
GROUPS = {
    "variables": gettext_noop("variables"),
    "maths": gettext_noop("maths, such as + or round"),
    "if": gettext_noop('"if"'),
    "while": gettext_noop('"while" loops'),
    "for": gettext_noop('"for" loops that count or go through a list'),
    "functions": gettext_noop("functions of your own"),
    "lists": gettext_noop("lists"),
    "print": gettext_noop("printing or building text"),
    "sensors": gettext_noop("sensors"),
}
WAIT = Call("wait", ("durationMs",))


class Builtin(NamedTuple):
    group: str
    fewest: int
    most: int


MATH_MODULE = ("sqrt", "sin", "cos", "atan2", "radians", "degrees", "floor", "ceil", "pi")
BUILTINS = {
    **dict.fromkeys(("abs", "int", "float", *MATH_MODULE[:-1]), Builtin("maths", 1, 1)),
    **dict.fromkeys(("min", "max"), Builtin("maths", 1, 100)),
    "round": Builtin("maths", 1, 2),
    "atan2": Builtin("maths", 2, 2),
    **dict.fromkeys(("len", "sorted"), Builtin("lists", 1, 1)),
    "sum": Builtin("lists", 1, 2),
    "str": Builtin("print", 1, 1),
    "order": Builtin("sensors", 1, 1),
}


class Vocabulary(NamedTuple):
    rig: Rig[Any, Any]
    # Block types and groups.
    allowed: Collection[str]
    # The entries that `order` may be asked for.
    orders: Collection[str] = ()

    def calls(self) -> dict[str, Call]:
        """By block type, every command of the rig, opened or not."""
        return {"wait": WAIT, **self.rig.calls}

    def builtin(self, name: str) -> Builtin | None:
        if name in self.rig.sensors:
            count = 0 if self.rig.sensors[name] is None else 1
            return Builtin("sensors", count, count)
        return BUILTINS.get(name)

    def open_names(self) -> list[str]:
        """What can be called here, to guess a misspelt name from."""
        names = [call.name for kind, call in self.calls().items() if kind in self.allowed]
        names += [name for name, builtin in BUILTINS.items() if builtin.group in self.allowed]
        names += self.rig.sensors if "sensors" in self.allowed else ()
        return [*names, "print"] if "print" in self.allowed else names

    def require(self, *groups: str) -> None:
        """Raises BadBlock unless one of the groups is open. The first is named."""
        if not any(group in self.allowed for group in groups):
            template = gettext_noop("This challenge does not use {feature}. Find a way without.")
            raise BadBlock("block-not-allowed", say(template, feature=say(GROUPS[groups[0]])))


def with_guess(words: Words, typed: str, known: Iterable[str]) -> Words:
    """Adds the known name that is most like the typed one, if any is like it."""
    by_lower = {name.lower(): name for name in known if name != typed}
    for guess in get_close_matches(typed[:80].lower(), by_lower, n=1, cutoff=0.7):
        template = gettext_noop('{problem} Did you mean "{guess}"?')
        return say(template, problem=words, guess=excerpt(by_lower[guess], 60))
    return words


def wrong_count(name: str, given: int, fewest: int, most: int) -> BadBlock:
    if most == 0:
        template = gettext_noop("{name}() takes nothing between its brackets.")
    elif given < fewest:
        template = gettext_noop("{name}() is missing a value: it needs {fewest}, and has {given}.")
    else:
        template = gettext_noop("{name}() has too many values: it takes {most}, and has {given}.")
    words = say(template, name=name, given=given, fewest=fewest, most=most)
    return BadBlock("wrong-number-of-values", words)
