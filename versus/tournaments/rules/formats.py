"""The questions that every format answers."""

from versus.tournaments.rules import knockout, round_robin, swiss
from versus.tournaments.rules.record import Game, Player, Record
from versus.tournaments.rules.tables import Row, league_table, points_table


def next_games(record: Record) -> list[Game]:
    """The next stage's games, or none when the tournament is over."""
    match record.format:
        case "league":
            goes_on = len(record.stages) < record.stages_asked and len(record.active) > 1
            return [Game(player) for player in record.active] if goes_on else []
        case "round-robin":
            return round_robin.next_games(record)
        case "swiss":
            return swiss.next_games(record)
        case "knockout":
            return knockout.next_games(record)


def planned_stages(record: Record) -> int:
    """How long it will be with today's field, the stages already played included."""
    match record.format:
        case "league":
            return record.stages_asked
        case "round-robin":
            return round_robin.planned_stages(record)
        case "swiss":
            return swiss.planned_stages(record)
        case "knockout":
            return knockout.planned_stages(record)


def table(record: Record) -> list[Row]:
    match record.format:
        case "league":
            return league_table(record)
        case "round-robin" | "swiss":
            return points_table(record)
        case "knockout":
            return knockout.table(record)


def champion(record: Record) -> Player | None:
    """Who wins if it ends now: the table's leader, or the last player left in a bracket."""
    if not record.stages:
        return None
    if record.format == "knockout":
        left = [player for player in knockout.survivors(record) if player in record.active]
        return left[0] if len(left) == 1 else None
    leader = table(record)[0].player
    return None if leader in record.withdrawn else leader
