"""Players with like points meet, and never twice."""

from collections.abc import Mapping
from itertools import islice

from versus.tournaments.rules.matching import cheapest_matching, rota, rota_length
from versus.tournaments.rules.record import Game, Player, Record
from versus.tournaments.rules.round_robin import filled_up, still_owed
from versus.tournaments.rules.tables import points_table

# Matching is cubic, so each player is first offered only this many rivals from just below them.
NEIGHBOURS = 8


def planned_stages(record: Record) -> int:
    """A small field stops once everyone has met. A withdrawal does not shorten it."""
    possible = rota_length(len(record.players))
    return max(len(record.stages), min(record.stages_asked, possible))


def next_games(record: Record) -> list[Game]:
    """Empty when it is over, which is early if everyone who is still in has met.

    Whoever a withdrawal leaves with no new opponent has a bye, as they would have had a walkover.
    Latecomers add no stage that would hand out further byes.
    """
    if len(record.stages) >= planned_stages(record) or len(record.active) < 2:
        return []
    rows = [row for row in points_table(record) if row.player not in record.withdrawn]
    points = {row.player: int(row.points.total) for row in rows}
    games = _best_pairing(record, points)
    byes = len(_resting(games))
    is_for_latecomers = len(record.stages) >= rota_length(len(record.founders))
    if byes == len(games) or (is_for_latecomers and byes > 1 + len(record.leavers)):
        return []
    position = {player: index for index, player in enumerate(points)}
    ordered = [Game(*sorted(game.players, key=position.__getitem__)) for game in games]
    return sorted(ordered, key=lambda game: (not game.is_contested, position[game.players[0]]))


def _best_pairing(record: Record, points: Mapping[Player, int]) -> list[Game]:
    planned = _from_rota(record, points)
    is_all_play_all = planned_stages(record) == rota_length(len(record.founders))
    if planned and is_all_play_all and len(record.players) == len(record.founders):
        # Only the rota is sure to fit in every game.
        return planned
    free = _matched(record, points)
    return min(planned or free, free, key=lambda games: _bye_cost(record, games))


def _resting(games: list[Game]) -> list[Player]:
    return [game.players[0] for game in games if not game.is_contested]


def _bye_cost(record: Record, games: list[Game]) -> tuple[int, int]:
    resting = _resting(games)
    return len(resting), sum(record.rests[player] for player in resting)


def _from_rota(record: Record, points: Mapping[Player, int]) -> list[Game]:
    """The closest unused stage of a round robin, for a field that is small for its stages.

    Free pairing is sure to find a way only until players have met half the field (Dirac's
    theorem). Past that it can reach a dead end, and a rota cannot. Leavers keep their seats in it.
    """
    if record.stages_asked <= (len(record.players) + 1) // 2:
        return []

    def cost(games: list[Game]) -> tuple[int, ...]:
        pairs = (game.players for game in games if game.is_contested)
        gaps = sum((points[one] - points[other]) ** 2 for one, other in pairs)
        return *_bye_cost(record, games), gaps

    unused = filter(None, (still_owed(record, planned) for planned in rota(record.players)))
    return min((filled_up(record, games) for games in unused), key=cost, default=[])


def _matched(record: Record, points: Mapping[Player, int]) -> list[Game]:
    """As many games as can be had without a rematch, and a bye for everyone else."""
    order = list(points)
    size = len(order)
    fewest_rests = min(record.rests[player] for player in order)
    for reach in (NEIGHBOURS, size):
        pairs = cheapest_matching(_costs(record, points, reach))
        games = [Game(order[a], order[b] if b < size else None) for a, b in pairs]
        is_fair = all(record.rests[player] == fewest_rests for player in _resting(games))
        if 2 * len(games) >= size and (is_fair or reach == size):
            return games
    return filled_up(record, [])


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
