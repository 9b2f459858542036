"""The same haircut on another customer."""

from collections.abc import Iterator
from random import Random

from simulator.authoring.hooks import Json
from simulator.rigs.arm.authoring import salon

_RISES = (-0.35, -0.3, -0.25, -0.2, -0.15, -0.1, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35)


def other_customers(world: Json, rng: Random) -> Iterator[Json]:
    """Left and right swapped, where that shows; then taller or smaller, and either way round."""
    mirrored = _mirrored(world)
    ways = [world] if mirrored["hair"] == _sorted(world)["hair"] else [world, mirrored]
    yield from ways[1:]
    for rise in rng.sample(_RISES, len(_RISES)):
        yield _raised(rng.choice(ways), rise)


def _raised(world: Json, rise: float) -> Json:
    def lift(point: list[float]) -> list[float]:
        return [point[0], round(point[1] + rise, 6), point[2]]

    head, hair = world["head"], world["hair"]
    return world | {
        "head": head | {"center": lift(head["center"])},
        "hair": hair | {"origin": lift(hair["origin"])},
    }


def _mirrored(world: Json) -> Json:
    """In the upright plane through the middle of the head."""
    hair, customer = world["hair"], world["customer"]
    x, y, z = hair["origin"]
    flipped = {key: [[i, j, -k] for i, j, k in hair[key]] for key in ("initial", "target")}
    origin = [x, y, round(2 * world["head"]["center"][2] - z, 6)]
    turned = customer | {"facingDeg": -customer["facingDeg"] % 360}
    return _sorted(world | {"hair": hair | flipped | {"origin": origin}, "customer": turned})


def _sorted(world: Json) -> Json:
    hair = world["hair"]
    lists = {key: salon.as_list(salon.as_hair(hair[key])) for key in ("initial", "target")}
    return world | {"hair": hair | lists}
