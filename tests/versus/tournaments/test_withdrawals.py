"""Someone who leaves costs nobody else a game, a point or the title."""

import random
from dataclasses import replace
from itertools import combinations

import pytest

from tests.support.programs import REFERENCE, STARTER
from tests.support.tournaments import Cup
from versus.tournaments.rules import Record, Showing, Stage, champion, next_games, planned_stages


def played(record, games):
    """The lower number always wins."""
    showings = {p: Showing(p + 1, p + 1, 99 - p) for p in record.active}
    return replace(record, stages=(*record.stages, Stage(tuple(games), showings, record.withdrawn)))


@pytest.mark.parametrize("kind", ["swiss", "round-robin"])
@pytest.mark.parametrize("size", range(3, 9))
def test_those_who_stay_still_all_meet_and_the_best_of_them_wins(kind, size):
    chance, length = random.Random(size), size - 1 + size % 2
    for _ in range(40):
        record = Record(kind, tuple(chance.sample(range(size), size)), stages_asked=length)
        leavers = chance.sample(range(size), chance.randint(1, size // 2))
        leaves_after = {player: chance.randint(1, length - 1) for player in leavers}
        while games := next_games(record):
            record = played(record, games)
            gone = {p for p, number in leaves_after.items() if number <= len(record.stages)}
            record = replace(record, withdrawn=frozenset(gone))
            assert kind != "swiss" or planned_stages(record) == length
        assert all(other in record.met[one] for one, other in combinations(record.active, 2))
        best = min(record.active)
        has_lost = any(rival < best for rival in record.met[best])
        assert has_lost or champion(record) == best


def test_a_latecomer_does_not_prolong_a_swiss_in_which_all_others_have_met():
    record = Record("swiss", (0, 1, 2, 3), stages_asked=5)
    while games := next_games(record):
        record = played(record, games)
    assert next_games(replace(record, players=(*record.players, 4))) == []


def test_a_swiss_keeps_the_stage_that_it_has_drawn(haircut):
    cup = Cup("swiss", "ABCDE", stages=5)
    for _ in range(3):
        cup.play(**dict.fromkeys("ABCDE", STARTER))
    leaver = cup.draw()[0][0]
    cup.act("withdraw", leaver)
    cup.round.refresh_from_db()
    assert (cup.round.phase, cup.board["stagesPlanned"]) == ("lobby", 5)
    assert max(map(len, cup.games())) == 2


def test_a_swiss_keeps_its_length_while_its_first_stage_is_played(haircut):
    cup = Cup("swiss", "ABC")
    cup.draw()
    cup.start()
    cup.act("withdraw", "C")
    assert cup.board["stagesPlanned"] == 3


@pytest.mark.parametrize("kind", ["knockout", "swiss", "round-robin"])
@pytest.mark.parametrize("sent", [{}, {"A": REFERENCE}])
def test_a_no_show_wins_against_a_withdrawal(haircut, kind, sent):
    cup = Cup(kind, "AB")
    cup.draw()
    cup.start()
    cup.send(**sent)
    cup.act("withdraw", "A")
    cup.close()
    assert (cup.board["setback"], cup.board["champion"]) == ("", cup.ids["B"])


def test_a_stage_in_which_nobody_could_send_is_replayed_despite_a_withdrawal(haircut):
    cup = Cup("knockout", "ABCD")
    cup.draw()
    cup.start()
    cup.act("withdraw", "A")
    cup.close()
    assert (cup.board["setback"], cup.board["stages"]) == ("nobody-played", [])
