"""Players with like points meet, and never twice."""

from collections.abc import Mapping
from itertools import islice

from versus.tournaments.rules.matching import cheapest_matching, rota, rota_length
from versus.tournaments.rules.record import Game, Player, Record
from versus.tournaments.rules.tables import points_table

# Matching is cubic, so each player is first offered only this many rivals from just below them.
NEIGHBOURS = 8


def planned_stages(record: Record) -> int:
    """A small field stops once everyone has met."""
    possible = rota_length(len(record.active))
    return max(len(record.stages), min(record.stages_asked, possible))


def next_games(record: Record) -> list[Game]:
    """Empty when it is over, which is early if the field cannot be paired without a rematch."""
    if len(record.stages) >= planned_stages(record):
        return []
    rows = [row for row in points_table(record) if row.player not in record.withdrawn]
    points = {row.player: int(row.points.total) for row in rows}
    games = _from_rota(record, points) or _matched(record, points)
    position = {player: index for index, player in enumerate(points)}
    ordered = [Game(*sorted(game.players, key=position.__getitem__)) for game in games]
    return sorted(ordered, key=lambda game: (not game.is_contested, position[game.players[0]]))


def _from_rota(record: Record, points: Mapping[Player, int]) -> list[Game]:
    """The closest unused stage of a round robin, for a field that is small for its stages.

    Free pairing is sure to find a way only until players have met half the field (Dirac's
    theorem). Past that it can reach a dead end, and a rota cannot.
    """
    if record.stages_asked <= (len(points) + 1) // 2:
        return []
    fewest_rests = min(record.rests[player] for player in points)

    def is_new(game: Game) -> bool:
        one = game.players[0]
        if game.is_contested:
            return game.second not in record.met[one]
        return record.rests[one] == fewest_rests

    def cost(games: list[Game]) -> int:
        pairs = (game.players for game in games if game.is_contested)
        return sum((points[one] - points[other]) ** 2 for one, other in pairs)

    unused = (games for games in rota(record.active) if all(map(is_new, games)))
    return min(unused, key=cost, default=[])


def _matched(record: Record, points: Mapping[Player, int]) -> list[Game]:
    order = list(points)
    size = len(order)
    fewest_rests = min(record.rests[player] for player in order)
    for reach in (NEIGHBOURS, size):
        pairs = cheapest_matching(_costs(record, points, reach))
        games = [Game(order[a], order[b] if b < size else None) for a, b in pairs]
        resting = (game.players[0] for game in games if not game.is_contested)
        is_fair = all(record.rests[player] == fewest_rests for player in resting)
        if 2 * len(games) >= size and (is_fair or reach == size):
            return games
    return []


def _costs(record: Record, points: Mapping[Player, int], reach: int) -> dict[tuple[int, int], int]:
    """Between positions in the table. The position after the last stands for the bye.

    Each kind of cost outweighs the next: a second bye, a gap in points, a gap in position.
    """
    order = list(points)
    size = len(order)
    lowest = min(points.values())
    per_point = size * size
    per_rest = per_point * size * (max(points.values()) - lowest + 1) ** 2
    costs = {}
    for index, player in enumerate(order):
        unmet = (i for i in range(index + 1, size) if order[i] not in record.met[player])
        for rival in islice(unmet, reach):
            gap = points[player] - points[order[rival]]
            costs[index, rival] = per_point * gap**2 + rival - index
        if size % 2:
            unearned = per_point * (points[player] - lowest) ** 2 + size - index
            costs[index, size] = per_rest * record.rests[player] + unearned
    return costs
