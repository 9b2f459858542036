from versus.models.round import Phase, Player, Ranking, Round
from versus.models.web_process import WebProcess

__all__ = ["Phase", "Player", "Ranking", "Round", "WebProcess"]
