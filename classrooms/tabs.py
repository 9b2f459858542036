"""The tabs of a class's pages. Each feature registers its own."""

from collections.abc import Callable
from dataclasses import dataclass

from django.urls import reverse
from django.utils.functional import Promise
from django.utils.translation import pgettext_lazy

from classrooms.models import Classroom

# Each section, with the tens of the positions that fall in it.
SECTIONS = (
    (pgettext_lazy("section of tabs", "Set up"), (0, 1, 8, 9)),
    (pgettext_lazy("section of tabs", "Prepare"), (2,)),
    (pgettext_lazy("section of tabs", "Teach"), (3, 5, 6, 7)),
    (pgettext_lazy("section of tabs", "Assess"), (4,)),
)

_registered: dict[str, tuple[int, str | Promise]] = {}
_conditions: dict[str, Callable[[Classroom], bool]] = {}


@dataclass(frozen=True)
class Tab:
    label: str
    url: str
    is_current: bool
    position: int = 0


def register_tab(
    position: int,
    label: str | Promise,
    url_name: str,
    only_if: Callable[[Classroom], bool] | None = None,
) -> None:
    """The named route takes the class's id, and nothing else. See `SECTIONS` for positions."""
    _registered[url_name] = (position, label)
    if only_if:
        _conditions[url_name] = only_if


def tabs_of(classroom: Classroom, path: str) -> list[Tab]:
    """The current tab is the one with the longest address that `path` starts with."""
    in_order = sorted(_registered.items(), key=lambda entry: entry[1][0])
    hidden = {name for name, only_if in _conditions.items() if not only_if(classroom)}
    tabs = {reverse(name, args=[classroom.id]): tab for name, tab in in_order if name not in hidden}
    current = max((url for url in tabs if path.startswith(url)), key=len, default=None)
    return [Tab(str(label), url, url == current, at) for url, (at, label) in tabs.items()]


def sections_of(classroom: Classroom, path: str) -> list[tuple[str, list[Tab]]]:
    tabs = tabs_of(classroom, path)
    return [
        (str(name), [tab for tab in tabs if min(max(tab.position // 10, 0), 9) in tens])
        for name, tens in SECTIONS
    ]
