"""Whole tournaments with random results, seeded by their size."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from versus.tournaments.rules import (
    Record,
    Showing,
    Stage,
    champion,
    next_games,
    planned_stages,
    table,
    verdict_of,
)

EVERY_SIZE = range(2, 201)
# Swiss and round robin are too slow to play out at every size each time.
SOME_SIZES = [*range(2, 20), 31, 32, 199, 200]
OTHER_SIZES = [size for size in EVERY_SIZE if size not in SOME_SIZES]


def play(kind, size, stages_asked=4, *, churn=0.0, most_stages=1000):
    """Results have many ties and no-shows. `churn` is the chance of a change in the field."""
    chance = random.Random(f"{kind} {size} {stages_asked}")
    record = Record(kind, tuple(chance.sample(range(size), size)), stages_asked=stages_asked)
    while len(record.stages) < most_stages and (games := next_games(record)):
        seated = [player for game in games for player in game.players]
        assert len(seated) == len(set(seated))
        assert record.withdrawn.isdisjoint(seated)
        assert kind == "knockout" or set(seated) == set(record.active)
        levels = {player: chance.randint(1, 4) for player in seated if chance.random() > 0.2}
        showings = {
            player: Showing(levels[player], place, 100 - 10 * levels[player])
            for place, player in enumerate(sorted(levels, key=levels.get), 1)
        }
        players, withdrawn = record.players, record.withdrawn
        if len(record.stages) < 5 and chance.random() < churn:
            players += (len(players),)
        if len(record.stages) < 5 and chance.random() < churn:
            withdrawn |= {chance.choice(players)}
        gone = withdrawn if chance.random() < 0.5 else record.withdrawn
        stages = (*record.stages, Stage(tuple(games), showings, gone))
        record = replace(record, players=players, withdrawn=withdrawn, stages=stages)
    return record


def meetings(record):
    return Counter(frozenset(g) for stage in record.stages for g in stage.games if g.is_contested)


def byes(record):
    return Counter(g.first for stage in record.stages for g in stage.games if not g.is_contested)


def check_table(record):
    rows = table(record)
    assert [row.rank for row in rows] == list(range(1, len(rows) + 1))
    expected = record.founders if record.format == "knockout" else record.players
    assert sorted(row.player for row in rows) == sorted(expected)
    staying = [row for row in rows if row.player not in record.withdrawn]
    assert rows[: len(staying)] == staying
    keys = [[each.total for each in (row.points, *row.tie_breaks)] for row in staying]
    assert keys == sorted(keys, reverse=True)
    assert champion(record) not in record.withdrawn


def check_swiss(size, asked):
    record = play("swiss", size, asked)
    assert len(record.stages) == min(asked, size - 1 + size % 2) == planned_stages(record)
    assert set(meetings(record).values()) == {1}
    assert list(byes(record).values()) == [1] * (len(record.stages) * (size % 2))
    check_table(record)


def test_a_knockout_ends_with_one_unbeaten_player():
    for size in EVERY_SIZE:
        record = play("knockout", size)
        assert 2 ** (len(record.stages) - 1) < size <= 2 ** len(record.stages)
        assert all(game.players for game in record.stages[0].games)
        assert all(game.is_contested for stage in record.stages[1:] for game in stage.games)
        losses = Counter(
            player
            for stage in record.stages
            for game in stage.games
            for player in game.players
            if player != verdict_of(record, stage, game).winner
        )
        assert losses == Counter(set(record.players) - {champion(record)})
        assert table(record)[0].player == champion(record)


def test_a_league_plays_the_stages_asked():
    for size in EVERY_SIZE:
        record = play("league", size, 2)
        assert len(record.stages) == 2
        check_table(record)


@pytest.mark.parametrize("size", SOME_SIZES)
def test_in_a_round_robin_every_pair_meets_once(size):
    record = play("round-robin", size)
    assert meetings(record) == Counter(map(frozenset, combinations(range(size), 2)))
    assert len(record.stages) == size - 1 + size % 2 == planned_stages(record)
    assert byes(record) == Counter(range(size) if size % 2 else [])
    check_table(record)


@pytest.mark.parametrize("size", SOME_SIZES)
def test_swiss_repeats_no_game_and_no_bye(size):
    for asked in range(1, 13) if size < 13 else [5]:
        check_swiss(size, asked)


@pytest.mark.slow
def test_swiss_and_round_robin_at_every_other_size():
    for size in OTHER_SIZES:
        check_swiss(size, 3)
        assert set(meetings(play("round-robin", size, most_stages=8)).values()) == {1}


@pytest.mark.parametrize("kind", ["league", "round-robin", "swiss", "knockout"])
def test_late_entries_and_withdrawals(kind):
    for size in [*range(2, 26), 60]:
        record = play(kind, size, 5, churn=0.6)
        met = meetings(record)
        assert set(met.values()) <= {1}
        check_table(record)
        if kind == "round-robin":
            assert all(frozenset(pair) in met for pair in combinations(record.active, 2))
        if kind == "swiss" and size > 14:
            assert len(record.stages) == 5
            assert set(byes(record).values()) <= {1}
