"""Who meets whom, and who is ahead. Pure functions of a `Record`: no database and no clock."""

from versus.tournaments.rules.formats import champion, next_games, planned_stages, table
from versus.tournaments.rules.games import Verdict, counts, verdict_of
from versus.tournaments.rules.record import Format, Game, Player, Record, Showing, Stage
from versus.tournaments.rules.tables import Row, Sum, Term

__all__ = [
    "Format",
    "Game",
    "Player",
    "Record",
    "Row",
    "Showing",
    "Stage",
    "Sum",
    "Term",
    "Verdict",
    "champion",
    "counts",
    "next_games",
    "planned_stages",
    "table",
    "verdict_of",
]
