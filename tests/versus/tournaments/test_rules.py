"""The rules, worked by hand."""

import subprocess
import sys

import pytest

from versus.tournaments.rules import (
    Game,
    Record,
    Showing,
    Stage,
    champion,
    next_games,
    planned_stages,
    table,
    verdict_of,
)


def stage(games, scores, gone=()):
    """`scores` is in order of arrival."""
    best_first = sorted(scores, key=lambda player: -scores[player])
    levels = sorted(set(scores.values()), reverse=True)
    showings = {
        player: Showing(levels.index(scores[player]) + 1, place, scores[player])
        for place, player in enumerate(best_first, 1)
    }
    return Stage(tuple(Game(*game) for game in games), showings, frozenset(gone))


def totals(record):
    return {
        row.player: [row.points.total, *(each.total for each in row.tie_breaks)]
        for row in table(record)
    }


@pytest.mark.parametrize(
    ("scores", "gone", "in_a_table", "in_a_bracket"),
    [
        ({1: 60, 2: 70}, [], (2, "better"), (2, "better")),
        ({2: 70, 1: 70}, [], (None, "draw"), (2, "earlier")),
        ({2: 0}, [], (2, "no-show"), (2, "no-show")),
        ({}, [], (None, "both-absent"), (1, "both-absent")),
        ({1: 99}, [1], (2, "withdrew"), (2, "withdrew")),
        ({1: 99}, [1, 2], (None, "withdrew"), (None, "withdrew")),
    ],
)
def test_a_game_is_decided(scores, gone, in_a_table, in_a_bracket):
    played = stage([(2, 1)], scores, gone)
    assert verdict_of(Record("swiss", (1, 2)), played, Game(2, 1)) == in_a_table
    assert verdict_of(Record("knockout", (1, 2)), played, Game(2, 1)) == in_a_bracket


def test_a_league_gives_a_point_for_playing_and_one_for_each_player_beaten():
    everyone = [(1,), (2,), (3,), (4,)]
    stages = (stage(everyone, {1: 90, 2: 70, 3: 70}), stage(everyone, {2: 95, 1: 50, 3: 60}))
    record = Record("league", (1, 2, 3, 4), stages, stages_asked=2)
    assert totals(record) == {2: [6, 1, 165], 1: [6, 1, 140], 3: [5, 0, 130], 4: [0, 0, 0]}
    assert [(row.player, row.decided_by) for row in table(record)[:2]] == [(2, "score"), (1, None)]
    assert (next_games(record), champion(record)) == ([], 2)


def test_swiss_tie_breaks_carry_their_terms():
    stages = (
        stage([(1, 2), (3, 4), (5,)], {1: 90, 2: 50, 3: 70, 4: 70}),
        stage([(1, 5), (3, 2), (4,)], {1: 60, 5: 80, 3: 90, 2: 50}),
    )
    record = Record("swiss", (1, 2, 3, 4, 5), stages)
    assert list(totals(record).items()) == [
        (5, [4, 6, 6, 80]),
        (4, [3, 6, 4.5, 70]),
        (3, [3, 3, 1.5, 160]),
        (1, [2, 4, 0, 150]),
        (2, [0, 5, 0, 100]),
    ]
    second = table(record)[1]
    assert second.decided_by == "opponents"
    assert second.tie_breaks[1].terms == [(1, 3, 3, 0.5), (2, 3, None, 1)]


def test_a_round_robin_tie_goes_to_whoever_won_their_game():
    stages = (
        stage([(1, 2), (3, 4)], {1: 50, 2: 51, 3: 60, 4: 50}),
        stage([(1, 3), (2, 4)], {1: 99, 3: 50, 2: 50, 4: 60}),
        stage([(1, 4), (2, 3)], {1: 99, 4: 50, 2: 51}),
    )
    first, second, *_ = table(Record("round-robin", (1, 2, 3, 4), stages))
    assert (first.player, first.points.total, first.decided_by) == (2, 4, "head-to-head")
    assert (second.player, second.points.total) == (1, 4)


def test_swiss_pairs_winners_with_winners_and_rests_the_last():
    first = stage([(1, 2), (3, 4), (5, 6), (7,)], {1: 90, 2: 60, 3: 80, 4: 55, 5: 70, 6: 50})
    games = next_games(Record("swiss", tuple(range(1, 8)), (first,)))
    winners = {1, 3, 5, 7}
    assert [len(winners & set(game)) for game in games] == [2, 2, 0, 0]
    assert games[-1] == Game(6)


def test_swiss_is_shortened_for_a_small_field():
    assert planned_stages(Record("swiss", (1, 2, 3, 4), stages_asked=7)) == 3


def test_a_late_entrant_does_not_get_the_bye():
    first = stage([(1, 2), (3, 4), (5, 6), (7, 8)], dict.fromkeys(range(1, 9), 50))
    games = next_games(Record("swiss", tuple(range(1, 10)), (first,)))
    assert next(game for game in games if 9 in game).is_contested


def test_a_bracket_spreads_its_byes_and_keeps_top_seeds_apart():
    games = next_games(Record("knockout", (1, 2, 3, 4, 5, 6)))
    assert games == [(1, None), (4, 5), (2, None), (3, 6)]


def test_a_finalist_who_withdraws_hands_over_the_title():
    semis = stage([(1, 4), (2, 3)], {1: 90, 2: 80})
    record = Record("knockout", (1, 2, 3, 4), (semis,), frozenset({1}))
    assert (next_games(record), champion(record)) == ([(None, 2)], 2)


def test_the_rules_load_neither_django_nor_networkx():
    code = "import sys, versus.tournaments.rules; print({'django', 'networkx'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
