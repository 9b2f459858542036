"""A tournament's table and its games as rows of cells, made from the board that its page shows."""

from django.utils.translation import gettext as _

from common.spreadsheets import Cell
from simulator import shown_score
from versus.tournaments.rules.games import Reason
from versus.tournaments.schemas import SideView, SumView, TournamentBoard


def table_rows(board: TournamentBoard) -> list[list[Cell]]:
    entrants = {entrant["id"]: entrant for entrant in board["entrants"]}
    sums = board["table"][0]["sums"] if board["table"] else []
    measures = [_measure_name(each["measure"]) for each in sums]
    rows: list[list[Cell]] = [[_("Rank"), _("Player"), *measures, _("Tie broken by"), _("State")]]
    for row in board["table"]:
        entrant = entrants[row["player"]]
        is_champion = entrant["id"] == board["champion"]
        state = _("Champion") if is_champion else _("Withdrew") if entrant["hasLeft"] else ""
        decider = _measure_name(row["decidedBy"]) if row["decidedBy"] else ""
        rows.append([row["rank"], entrant["nickname"], *map(_total, row["sums"]), decider, state])
    return rows


def game_rows(board: TournamentBoard) -> list[list[Cell]]:
    """Those that have been played. A league has a row for each player in each stage."""
    names = {entrant["id"]: entrant["nickname"] for entrant in board["entrants"]}

    def cells(side: SideView | None) -> list[Cell]:
        if side is None:
            return ["", None]
        return [names[side["player"]], side["score"] and shown_score(side["score"])]

    is_league = board["format"] == "league"
    rows: list[list[Cell]] = [[_("Stage"), _("Player"), _("Score")]]
    if not is_league:
        rows[0] += [_("Opponent"), _("Opponent’s score"), _("Winner"), _("Outcome")]
    for stage in board["stages"]:
        for game in stage["games"]:
            one, other = sorted(game["sides"], key=lambda side: side is None)
            if game["reason"] is None or one is None:
                continue
            row = [stage["number"], *cells(one)]
            if not is_league:
                winner = "" if game["winner"] is None else names[game["winner"]]
                row += [*cells(other), winner, _reason_text(board, game["reason"])]
            rows.append(row)
    return rows


def _total(whole: SumView) -> Cell:
    total = whole["total"]
    if whole["measure"] == "score":
        return shown_score(total)
    return int(total) if total == int(total) else total


def _measure_name(measure: str) -> str:
    return {
        "points": _("Points"),
        "stages-passed": _("Stages passed"),
        "head-to-head": _("Head to head"),
        "opponents": _("Opponents’ points"),
        "beaten": _("Beaten opponents’ points"),
        "stage-wins": _("Stages won"),
        "score": _("Total score"),
        "seed": _("Lot"),
    }[measure]


def _reason_text(board: TournamentBoard, reason: Reason) -> str:
    if reason == "both-absent" and board["format"] == "knockout":
        return _("Neither sent a program: settled by lot")
    return {
        "better": _("The better program wins"),
        "draw": _("A draw"),
        "earlier": _("A tie: the earlier program wins"),
        "seed": _("A tie: settled by lot"),
        "no-show": _("Only one sent a program"),
        "both-absent": _("Neither sent a program"),
        "withdrew": _("A player withdrew"),
        "bye": _("A bye: no opponent"),
    }[reason]
