"""Gripping, releasing, and how tidy the room is."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from simulator.rigs.cords.world import (
    GAP,
    HANG,
    TOUCH,
    Box,
    CordsWorld,
    Triple,
    is_near,
    thing_box,
)


@dataclass(frozen=True)
class Layout:
    # The middle of each thing's underside. That of the held one is where it was picked up.
    bases: tuple[Triple, ...]
    held: int | None = None

    def standing(self) -> list[tuple[int, Triple]]:
        return [(thing, base) for thing, base in enumerate(self.bases) if thing != self.held]


class Tally(NamedTuple):
    asked: int
    placed: list[int]
    # Things with no goal that are held, or away from where they began.
    disturbed: list[int]

    @property
    def completion(self) -> float:
        counted = self.asked + len(self.disturbed)
        return 100 * len(self.placed) / counted if counted else 100.0


class Tidying:
    def __init__(self, world: CordsWorld) -> None:
        self._things = world.things
        self._furniture = [piece.box for piece in world.furniture]
        self.start = Layout(tuple(_standing_at(world, thing.at) for thing in world.things))
        self.goals = [_standing_at(world, t.goal) if t.goal else None for t in world.things]

    def grip(self, layout: Layout, knot: Triple) -> Layout:
        """Takes the nearest thing in reach that has nothing on it, if the gripper is empty."""
        if layout.held is not None:
            return layout
        in_reach = [
            ((base[0] - knot[0]) ** 2 + (base[1] - knot[1]) ** 2, thing)
            for thing, base in layout.standing()
            if is_near(base, knot)
            and -TOUCH <= knot[2] - HANG - base[2] <= GAP + TOUCH
            and not _is_covered(base, layout)
        ]
        return replace(layout, held=min(in_reach)[1]) if in_reach else layout

    def release(self, layout: Layout, knot: Triple) -> Layout:
        """Lets the held thing down onto whatever is below it, however far that is."""
        if layout.held is None:
            return layout
        x, y, z = knot
        solids: list[Box] = [*self._furniture, *(thing_box(b) for _, b in layout.standing())]
        tops = (box.high[2] for box in solids if box.is_under(x, y))
        surface = max((top for top in tops if top <= z - HANG + 2 * TOUCH), default=0.0)
        bases = list(layout.bases)
        bases[layout.held] = (x, y, round(surface, 9))
        return Layout(tuple(bases))

    def tally(self, layout: Layout) -> Tally:
        placed, disturbed = [], []
        for thing, (base, goal) in enumerate(zip(layout.bases, self.goals, strict=True)):
            stands = thing != layout.held
            if goal is None:
                if not (stands and is_near(base, self.start.bases[thing])):
                    disturbed.append(thing)
            elif stands and is_near(base, goal) and base[2] >= goal[2] - TOUCH:
                placed.append(thing)
        return Tally(len(self.goals) - self.goals.count(None), placed, disturbed)


def _standing_at(world: CordsWorld, spot: list[float]) -> Triple:
    return spot[0], spot[1], world.surface_at(*spot)


def _is_covered(base: Triple, layout: Layout) -> bool:
    box = thing_box(base)
    return any(abs(z - box.high[2]) <= TOUCH and box.is_under(x, y) for x, y, z in layout.bases)
