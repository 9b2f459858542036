"""A small SVG of the room, seen from the front and above, like a doll's house."""

from collections.abc import Iterator, Sequence

from simulator.rigs.cords.world import CordsWorld, Furniture

# Units a metre: across the picture, up it for depth, and up it for height.
_ACROSS, _ALONG, _UP = 100, 58, 62
_WALL = 1.3
_INK, _TEAL, _GOLD, _CORAL = "#1f2a44", "#0b7a75", "#ffc145", "#ff7a59"
# Its top and its front.
_FURNITURE = {
    "table": ("#d9a066", "#b87d45"),
    "shelf": ("#c98d55", "#8f5d32"),
    "drawers": ("#fbf6ec", "#4fd1c5"),
    "bed": ("#7f9cf0", "#b87d45"),
    "chest": ("#ff9b80", "#c9502f"),
}


def _disc(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>'


def _patch(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<path d="M{x:.0f} {y:.0f}h{width:.0f}v{height:.0f}h{-width:.0f}z" fill="{colour}"/>'


# Each stands on (0, 0), and is about 20 across.
_THINGS = {
    "teddy": "".join(
        _disc(*disc, "#a8683a") for disc in ((0, -7, 8), (0, -18, 6), (-5, -23, 3), (5, -23, 3))
    )
    + _disc(0, -16, 2.5, "#f3d9b1"),
    "ball": _disc(0, -10, 10, _CORAL) + _patch(-10, -12, 20, 4, "#ffffff"),
    "books": _patch(-10, -6, 20, 6, _TEAL)
    + _patch(-8, -12, 19, 6, _CORAL)
    + _patch(-10, -18, 18, 6, "#8b6fe8"),
    "duck": _patch(8, -17, 6, 3, _CORAL)
    + _disc(-1, -7, 8, "#ffd21f")
    + _disc(4, -16, 5, "#ffd21f"),
    "plant": _patch(-6, -10, 12, 10, "#c9502f")
    + "".join(_disc(x, y, 5, "#2f9e57") for x, y in ((-5, -14), (5, -14), (0, -20))),
    "robot": _patch(-8, -12, 16, 12, "#8b6fe8")
    + _patch(-6, -22, 12, 9, "#c3ccdc")
    + "".join(_disc(x, -18, 1.5, _INK) for x in (-3, 3)),
    "weight": f'<circle cy="-17" r="5" fill="none" stroke="{_INK}" stroke-width="3"/>'
    + _disc(0, -8, 9, _INK),
}


def draw(world: CordsWorld, bases: Sequence[Sequence[float]]) -> str:
    """With each thing standing at its place in `bases`."""
    width, depth = world.room.width * _ACROSS, world.room.depth * _ALONG
    wall = max([_WALL, *(piece.height for piece in world.furniture)]) * _UP
    unit = round(max((width + 24) / 4, (depth + wall + 24) / 3))
    left, top = round(width / 2 - 2 * unit), round(-(depth + wall) / 2 - 1.5 * unit)
    shapes = [
        _patch(left, top, 4 * unit, 3 * unit, "#fbf6ec"),
        _patch(0, -depth - wall, width, wall, "#bfe5df"),
        _patch(0, -depth, width, depth, "#f0d9b0"),
        # From the back of the room to the front, so that near things hide far ones.
        *(shape for _, shape in sorted(_contents(world, bases), key=lambda each: -each[0])),
    ]
    box = f"{left} {top} {4 * unit} {3 * unit}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{"".join(shapes)}</svg>'


def _contents(world: CordsWorld, bases: Sequence[Sequence[float]]) -> Iterator[tuple[float, str]]:
    def front(x: float, y: float) -> float:
        return min([y, *(f.box.low[1] for f in world.furniture if f.box.is_under(x, y))])

    for piece in world.furniture:
        yield piece.box.low[1], _furniture(piece)
    for thing in world.things:
        if thing.goal:
            x, y = thing.goal
            ring = f'<ellipse rx="19" ry="11" fill="#dcf2ef" stroke="{_TEAL}" stroke-width="2.5"/>'
            yield front(x, y) - 1e-6, _placed(ring, x, y, world.surface_at(x, y), 1)
    for thing, (x, y, z) in zip(world.things, bases, strict=True):
        yield front(x, y) - 0.2 - z / 100, _placed(_THINGS[thing.kind], x, y, z, 1.5)


def _placed(shape: str, x: float, y: float, z: float, scale: float) -> str:
    place = f"{x * _ACROSS:.0f} {-y * _ALONG - z * _UP:.0f}"
    return f'<g transform="translate({place}) scale({scale})">{shape}</g>'


def _furniture(piece: Furniture) -> str:
    (x, y, _), (top, front) = piece.box.low, _FURNITURE[piece.kind]
    left, width, height = x * _ACROSS, piece.width * _ACROSS, piece.height * _UP
    edge, depth = -y * _ALONG - height, piece.depth * _ALONG
    shapes = [_patch(left, edge - depth, width, depth, top)]
    if piece.kind == "table":
        shapes += [_patch(at, edge, 7, height, front) for at in (left, left + width - 7)]
        return "".join([*shapes, _patch(left, edge, width, 7, front)])
    shapes.append(_patch(left, edge, width, height, front))
    if piece.kind == "bed":
        shapes.append(_patch(left + 10, edge - depth + 4, width - 20, depth / 5, "#ffffff"))
    else:
        rows = max(1, round(piece.height / 0.35))
        inset = 5 if piece.kind == "shelf" else width / 2 - 6
        middles = (edge + (row + 0.5) * height / rows for row in range(rows))
        shapes += [_patch(left + inset, at - 2, width - 2 * inset, 5, _GOLD) for at in middles]
    return "".join(shapes)
