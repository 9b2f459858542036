"""How many ways a linkage can move, and which pins are to blame when that is not one."""

from itertools import combinations
from typing import NamedTuple

from simulator.rigs.walker.linkage.model import Linkage

# Below 2**26, so that the browser's numbers hold a product exactly.
_PRIME = 67_108_859


class Count(NamedTuple):
    links: int
    joints: int

    @property
    def mobility(self) -> int:
        return 3 * (self.links - 1) - 2 * self.joints


class Faults(NamedTuple):
    # Pins that can still move while the crank is held.
    loose: list[str]
    # Moving pins of the spare bars.
    over_constrained: list[str]
    # Bars that fight one another: any one of them could go.
    spare_bars: list[str]


def rigid_links(linkage: Linkage) -> list[set[str]]:
    """The pins of each link. The frame is one, and so is a rigid triangle."""
    links = [{pin.id for pin in linkage.fixed}, *(set(bar.pins) for bar in linkage.all_bars)]
    while corners := next((c for c in combinations(links, 3) if _is_triangle(*c)), None):
        links = [link for link in links if not any(link is corner for corner in corners)]
        links.append(set().union(*corners))
    return links


def _is_triangle(a: set[str], b: set[str], c: set[str]) -> bool:
    return len(a & b) == len(b & c) == len(c & a) == 1 and not a & b & c


def count_links(linkage: Linkage) -> Count:
    """A pin through k links is k - 1 joints. One on no bar is -1: it has two freedoms."""
    links = rigid_links(linkage)
    through = [sum(pin in link for link in links) for pin in linkage.pin_ids]
    return Count(len(links), sum(count - 1 for count in through))


def find_faults(linkage: Linkage) -> Faults:
    """From the rank of the rigidity matrix with the crank held, at pins in general position."""
    free = [pin.id for pin in linkage.free]
    seed = 2
    place = {}
    for pin in linkage.pin_ids:
        x = (seed * seed + 40_000_003) % _PRIME
        seed = (x * x + 40_000_003) % _PRIME
        place[pin] = (x, seed)

    def row(a: str, b: str) -> list[int]:
        signs = [(pin == a) - (pin == b) for pin in free]
        return [s * (place[a][k] - place[b][k]) % _PRIME for s in signs for k in (0, 1)]

    def held(pin: str) -> list[list[int]]:
        return [[int(p == pin and k == axis) for p in free for k in (0, 1)] for axis in (0, 1)]

    rows = [row(*bar.pins) for bar in linkage.bars]
    rank = _rank(rows)
    spare = [bar for n, bar in enumerate(linkage.bars) if _rank(rows[:n] + rows[n + 1 :]) == rank]
    ends = {pin for bar in spare for pin in bar.pins}
    moving = [pin for pin in (linkage.crank.pins[1], *free) if pin in ends]
    return Faults(
        loose=[pin for pin in free if _rank(rows + held(pin)) > rank],
        over_constrained=moving or [pin.id for pin in linkage.fixed if pin.id in ends],
        spare_bars=[bar.id for bar in spare],
    )


def _rank(rows: list[list[int]]) -> int:
    rank = 0
    while rows:
        pivot, *rows = rows
        column = next((n for n, value in enumerate(pivot) if value), None)
        if column is None:
            continue
        rank += 1
        rows = [
            [
                (a * pivot[column] - b * row[column]) % _PRIME
                for a, b in zip(row, pivot, strict=True)
            ]
            if row[column]
            else row
            for row in rows
        ]
    return rank
