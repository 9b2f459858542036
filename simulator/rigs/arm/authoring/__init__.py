"""Making haircuts to order."""

import re
from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from simulator.authoring.hooks import Author, Json
from simulator.rigs.arm.authoring import salon
from simulator.rigs.arm.authoring.customers import other_customers
from simulator.rigs.arm.authoring.surprises import surprises
from simulator.rigs.arm.authoring.variants import variants
from simulator.rigs.arm.presets import PRESETS, mop
from simulator.wording import gettext_noop


class ArmAuthor(Author):
    title = gettext_noop("The barber's arm")

    def blank(self) -> Json:
        return {"blocks": list(salon.BLOCKS), "world": salon.make_world(mop(salon.SCALP))}

    def without_target(self, world: Json) -> Json:
        hair = world.get("hair")
        return world | {"hair": hair | {"target": []}} if isinstance(hair, dict) else world

    def with_target(self, world: Json, result: Mapping[str, Any]) -> Json:
        left = salon.as_hair(world["hair"]["initial"]) - salon.as_hair(result["cut"])
        return world | {"hair": world["hair"] | {"target": salon.as_list(left)}}

    def variants(self, document: Json, rng: Random) -> Iterator[Json]:
        return variants(document, rng)

    def is_outdated_by_variants(self, text: str) -> bool:
        """Angles shift, even those that are spelt out."""
        is_angle = re.search(r"\b(degrees|tens|half way|right angle)\b", text)
        return bool(is_angle) or super().is_outdated_by_variants(text)

    def other_worlds(self, world: Json, rng: Random) -> Iterator[Json]:
        return other_customers(world, rng)

    def surprises(self, rng: Random) -> Iterator[Json]:
        return surprises(rng)

    def presets(self, world: Json) -> dict[str, Any]:
        scalp = salon.scalp_of(world)
        try:
            return {name: salon.as_list(grow(scalp)) for name, grow in PRESETS.items()}
        except ValueError:
            # The voxels are too fine for a whole hairstyle to fit on the lattice.
            return {}


AUTHOR = ArmAuthor()
