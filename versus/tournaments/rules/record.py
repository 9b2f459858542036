"""Everything that has happened in a tournament."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

Player = int
Format = Literal["league", "round-robin", "swiss", "knockout"]


class Game(NamedTuple):
    """With one player it is a bye, or their entry in a league. Only brackets have empty ones."""

    first: Player | None
    second: Player | None = None

    @property
    def players(self) -> list[Player]:
        return [player for player in self if player is not None]

    @property
    def is_contested(self) -> bool:
        return None not in self


class Showing(NamedTuple):
    """What a player who sent a program made of the stage's shared round."""

    # 1 is best. Equally good programs have the same level, whenever they arrived.
    level: int
    # Their rank in the round, which also looks at who was earlier.
    place: int
    # None unless the run finished and beat doing nothing.
    score: float | None


@dataclass(frozen=True)
class Stage:
    games: tuple[Game, ...]
    # Players who sent nothing are missing.
    showings: Mapping[Player, Showing] = field(default_factory=dict)
    # Who had withdrawn when it closed.
    gone: frozenset[Player] = frozenset()

    @cached_property
    def players(self) -> list[Player]:
        return [player for game in self.games for player in game.players]

    def showing_of(self, player: Player) -> Showing | None:
        return None if player in self.gone else self.showings.get(player)


@dataclass(frozen=True)
class Record:
    format: Format
    # In the order of the draw, late entrants last.
    players: tuple[Player, ...]
    # Those that have been played.
    stages: tuple[Stage, ...] = ()
    withdrawn: frozenset[Player] = frozenset()
    # For a league and for Swiss. The field decides the length of the others.
    stages_asked: int = 3
    # Whether a round robin gives away the games that a withdrawn player still owes.
    awards_walkovers: bool = True

    @cached_property
    def active(self) -> list[Player]:
        return [player for player in self.players if player not in self.withdrawn]

    @cached_property
    def leavers(self) -> set[Player]:
        """Those who have withdrawn, or who did and came back."""
        return set(self.players) & self.withdrawn.union(*(stage.gone for stage in self.stages))

    @cached_property
    def founders(self) -> list[Player]:
        """The field of the first stage."""
        if not self.stages:
            return self.active
        first = set(self.stages[0].players)
        return [player for player in self.players if player in first]

    @cached_property
    def seeds(self) -> dict[Player, int]:
        return {player: seed for seed, player in enumerate(self.players, 1)}

    @cached_property
    def met(self) -> dict[Player, set[Player]]:
        met: dict[Player, set[Player]] = {player: set() for player in self.players}
        for stage in self.stages:
            for first, second in stage.games:
                if first is not None and second is not None:
                    met[first].add(second)
                    met[second].add(first)
        return met

    @cached_property
    def rests(self) -> Counter[Player]:
        """Stages spent without an opponent. Those before a late entry count."""
        return Counter({player: len(self.stages) - len(met) for player, met in self.met.items()})
