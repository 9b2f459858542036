"""What can be taken away from a finished round."""

from typing import Any

from django.utils.translation import gettext as _

from accounts.models import User
from common.errors import Forbidden, NotFound
from common.spreadsheets import Cell
from simulator import shown_score
from versus.models import Phase, Round
from versus.rounds.rows import require_phase
from versus.rounds.snapshot import Snapshot
from versus.rounds.standings import attempts_in, final_standings, is_shared


def study(round_: Round, viewer: User, player_id: int) -> dict[str, Any]:
    """A player's best program: for them, for the host, and the podium's if the host allows it."""
    require_phase(round_, Phase.RESULTS)
    row = final_standings(round_).get(player_id)
    if row is None or row.best is None or row.best.attempt_id is None:
        raise NotFound(_("This player has no program to show."))
    if not is_shared(round_, row) and viewer.id not in (round_.host_id, row.player.user_id):
        raise Forbidden(_("The host has not shared this program."))
    return attempts_in(round_).get(id=row.best.attempt_id).program


def results_table(round_: Round) -> list[list[Cell]]:
    return table_of(Snapshot(round_))


def table_of(snapshot: Snapshot) -> list[list[Cell]]:
    require_phase(snapshot.round, Phase.RESULTS)
    outcomes = {
        "finished": _("Finished"),
        "refused": _("Refused"),
        "other": _("No better than doing nothing"),
        "absent": _("Nothing sent"),
    }
    table: list[list[Cell]] = [
        [
            *(_("Rank"), _("Player"), _("Outcome"), _("Final score"), _("Completion")),
            *(_("Efficiency"), _("Time"), _("Sent after (s)")),
        ]
    ]
    for row in snapshot.standings:
        score, after_ms = row["score"], row["arrivedAfterMs"]
        marks = (score["final"] if score else None, row["completion"])
        parts = (score["efficiency"], score["time"]) if score else (None, None)
        table.append(
            [
                *(row["rank"], row["nickname"], outcomes[row["group"]]),
                *(None if mark is None else shown_score(mark) for mark in (*marks, *parts)),
                None if after_ms is None else after_ms / 1000,
            ]
        )
    return table
