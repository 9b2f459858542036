"""Everyone meets everyone."""

from itertools import combinations

from versus.tournaments.rules.matching import cheapest_matching, rota, rota_length
from versus.tournaments.rules.record import Game, Record


def next_games(record: Record) -> list[Game]:
    """Follows the first stage's rota."""
    owed = (still_owed(record, planned) for planned in rota(record.founders))
    return filled_up(record, next(filter(None, owed), []))


def filled_up(record: Record, fixed: list[Game]) -> list[Game]:
    """Whoever is left free plays a game that is still owed, or rests. Empty if nobody plays."""
    games = list(fixed)
    busy = {player for game in games for player in game.players}
    free = [player for player in record.active if player not in busy]
    # Those who have rested most are the last to rest again.
    costs = {
        (one, other): -record.rests[one] - record.rests[other]
        for one, other in combinations(free, 2)
        if other not in record.met[one]
    }
    games += [Game(*pair) for pair in cheapest_matching(costs)]
    busy = {player for game in games for player in game.players}
    return games and games + [Game(player) for player in free if player not in busy]


def planned_stages(record: Record) -> int:
    """Exact for a field that does not change, and otherwise the least that it can take."""
    active = set(record.active)
    if active == set(record.founders) and all(set(s.players) == active for s in record.stages):
        return max(len(record.stages), rota_length(len(active)))
    owed = (len(active - record.met[player]) - 1 for player in active)
    return len(record.stages) + max(owed, default=0)


def still_owed(record: Record, planned: list[Game]) -> list[Game]:
    return [
        Game(one, other)
        for one, other in planned
        if one is not None
        and other is not None
        and other not in record.met[one]
        and record.withdrawn.isdisjoint((one, other))
    ]
