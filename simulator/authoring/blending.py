"""Fresh worlds for a sensing challenge, each lying between two of its author's.

The brief holds for all of the author's worlds, so it can only quote what they share, and bounds
that they keep. A fresh world therefore changes only numbers that already differ between them, and
`keeps_to` checks that it stays within what they span.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random
from typing import Any

from simulator.authoring.hooks import Author
from simulator.authoring.settings import Setting

Path = tuple[str | int, ...]
Numbers = dict[Path, float]

# Numbers are compared as whole multiples of this.
_GRAIN = 1e-3
_LONGEST_LIST = 12
_SHARES = (0.2, 0.3, 0.4, 0.5, 0.6)


def blends_of(
    own: Setting, settings: Sequence[Setting], author: Author, rng: Random
) -> Iterator[Setting]:
    """New worlds that are `own` moved part of the way towards another of `settings`."""
    known = [numbers_in(setting) for setting in settings]
    start, seen = numbers_in(own), list(known)
    # An order may speak of a drawing, such as where a pompom grows, and that cannot be blended.
    drawn = _drawings(author.without_target(own.world))
    ways = [
        (numbers, share)
        for other, numbers in zip(settings, known, strict=True)
        if other.order == own.order or _drawings(author.without_target(other.world)) == drawn
        for share in _SHARES
    ]
    for other, share in rng.sample(ways, len(ways)):
        moved = {
            path: _between(value, other[path], share, _step(path, known))
            for path, value in start.items()
            if other.get(path, value) != value
        }
        if (numbers := start | moved) not in seen and keeps_to(numbers, known):
            seen.append(numbers)
            yield Setting(*_rewritten([own.world, own.order], moved))


def keeps_to(numbers: Numbers, known: Sequence[Numbers]) -> bool:
    """Whether each number, and the gap between any two, is as the known worlds allow.

    It must be within their range, and two numbers that are never equal there may not be here.
    """
    varying = []
    for path, value in numbers.items():
        values = [each[path] for each in known if path in each]
        if not values or not min(values) <= value <= max(values):
            return False
        varying += [path] if len(set(values)) > 1 else []
    for one, other in combinations(varying, 2):
        gaps = [_grains(each[one] - each[other]) for each in known if one in each and other in each]
        gap = _grains(numbers[one] - numbers[other])
        if not gaps or not min(gaps) <= gap <= max(gaps) or (gap == 0 and 0 not in gaps):
            return False
    return True


def numbers_in(setting: Setting) -> Numbers:
    return dict(_leaves([setting.world, setting.order], ()))


def _leaves(value: Any, path: Path) -> Iterator[tuple[Path, float]]:
    if type(value) in (int, float):
        yield path, value
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _leaves(item, (*path, key))
    elif isinstance(value, list) and not _is_drawing(value):
        for index, item in enumerate(value):
            yield from _leaves(item, (*path, index))


def _is_drawing(items: list[Any]) -> bool:
    """Such as hair or a footpath, which is kept whole."""
    return len(items) > _LONGEST_LIST or any(isinstance(item, list) for item in items)


def _drawings(value: Any) -> list[Any]:
    if isinstance(value, dict):
        return [drawing for key in sorted(value) for drawing in _drawings(value[key])]
    return [value] if isinstance(value, list) and _is_drawing(value) else []


def _step(path: Path, known: Sequence[Numbers]) -> float:
    """The grid that the author's values lie on, such as seats 0.5 m apart."""
    values = [each[path] for each in known if path in each]
    return _GRAIN * (math.gcd(*(_grains(value - values[0]) for value in values)) or 1)


def _grains(value: float) -> int:
    return round(value / _GRAIN)


def _between(start: float, end: float, share: float, step: float) -> float:
    value = round(start + step * round(share * (end - start) / step), 6)
    return int(value) if isinstance(start, int) and value == int(value) else value


def _rewritten(value: Any, moved: Numbers, path: Path = ()) -> Any:
    if path in moved:
        return moved[path]
    if not any(place[: len(path)] == path for place in moved):
        return value
    if isinstance(value, dict):
        return {key: _rewritten(item, moved, (*path, key)) for key, item in value.items()}
    return [_rewritten(item, moved, (*path, index)) for index, item in enumerate(value)]
