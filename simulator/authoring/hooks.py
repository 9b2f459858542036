"""What a rig supplies so that its challenges can be made without code.

`making` does the rest. Worlds, programs and documents are plain JSON here, and a hook
never changes the ones that it is given.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

Json = dict[str, Any]
# What a mirror changes, in the three languages that the product speaks.
SIDES = re.compile(
    r"\b(the|your|its|go|move|turn|swing) (left|right|front|back)\b(?! numbers?| order)"
    r"|\b(minus|plus|clockwise)\b|izquierd|derech|delante|detrás|[左右]",
    re.IGNORECASE,
)


class Author(ABC):
    # The rig's name in the studio, marked with `gettext_noop`.
    title = ""

    @abstractmethod
    def blank(self) -> Json:
        """The `blocks` and `world` of a new challenge. It loads, and has no reference yet."""

    def without_target(self, world: Json) -> Json:
        """A world that loads whatever edits did to its target. `world` is unchecked."""
        return world

    def without_aims(self, world: Json) -> Json:
        """For free play: without even a target that was set by hand. `world` is unchecked."""
        return self.without_target(world)

    def first_free_world(self) -> Json:
        """Where a free project starts."""
        return self.without_aims(self.blank()["world"])

    def with_target(self, world: Json, result: Mapping[str, Any]) -> Json:
        """The world whose goal is this completed result. One with a goal set by hand stays.

        `result` has the key `worlds` when this world is one of several.
        """
        return world

    @abstractmethod
    def variants(self, document: Json, rng: Random) -> Iterator[Json]:
        """A few dozen candidates at most, best first, with the same idea and another answer.

        Each holds the keys that it replaces, such as `world`, `reference` and `starter`. The caller
        sets the target, and skips those that fail a check or that the old reference still solves.
        """

    def is_outdated_by_variants(self, text: str) -> bool:
        """Whether a brief or a hint may say something that `variants` makes untrue."""
        return bool(re.search(r"\d", text) or SIDES.search(text))

    def other_worlds(self, world: Json, rng: Random) -> Iterator[Json]:
        """A few dozen at most, each the same job with something moved that a sensor can find.

        `world` loads, and has its defaults written out. Each carries the target along, as nearly
        as it can. The caller skips those that do not load, and prefers one the reference senses.
        """
        return iter(())

    def surprises(self, rng: Random) -> Iterator[Json]:
        """A few dozen candidates at most for a short round, sifted as variants are. May be none.

        Each holds `title`, `brief`, `blocks`, `world`, `starter` and `reference`.
        """
        return iter(())

    def presets(self, world: Json) -> dict[str, Any]:
        """Named starting points for the rig's world editor, made to fit a world that loads."""
        return {}
