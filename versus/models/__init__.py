from versus.models.round import Phase, Player, Ranking, Round, SavedProgram
from versus.models.tournament import Entrant, Stage, Tournament, TournamentFormat
from versus.models.web_process import WebProcess

__all__ = [
    "Entrant",
    "Phase",
    "Player",
    "Ranking",
    "Round",
    "SavedProgram",
    "Stage",
    "Tournament",
    "TournamentFormat",
    "WebProcess",
]
