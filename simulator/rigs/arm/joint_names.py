"""Joints' names as they go into a sentence."""

from collections.abc import Sequence
from functools import reduce

from simulator.wording import Words, gettext_noop, say

_USUAL = (
    gettext_noop("Base Yaw"),
    gettext_noop("Shoulder Roll"),
    gettext_noop("Shoulder"),
    gettext_noop("Elbow"),
    gettext_noop("Wrist"),
)


def joint_name(name: str) -> Words | str:
    """The usual names are translated. One that an author made up is shown as written."""
    return say(name) if name in _USUAL else name


def listed(items: Sequence[Words | str]) -> Words | str:
    template = gettext_noop("{earlier}, {next}")
    return reduce(lambda earlier, item: say(template, earlier=earlier, next=item), items)
