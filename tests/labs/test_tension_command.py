import json

import pytest
from django.core.management import CommandError, call_command


def tension(capsys, line):
    call_command("tension", *line.split())
    return capsys.readouterr().out


def test_json_has_the_solution(capsys):
    answer = json.loads(tension(capsys, "2 1.5 2 --json"))
    assert answer["lengths"] == pytest.approx([2.6926] * 4, abs=1e-4)
    assert answer["tensions"] == pytest.approx([66.036] * 4, abs=1e-3)
    assert (answer["leftover"], answer["warnings"]) == (0, [])


def test_every_option_counts(capsys):
    answer = json.loads(tension(capsys, "4 3 4 --mass 20 --room 8 6 6 --limit 100 --json"))
    assert answer["tensions"] == pytest.approx([132.071] * 4, abs=1e-3)
    assert answer["warnings"] == ["overload", "cannot-balance"]


def test_the_table_offers_the_best_split_or_names_what_is_left(capsys):
    assert "186.625" in tension(capsys, "1 1 2 --mass 25")
    assert "leftover: 98.100 N" in tension(capsys, "2 1.5 3")
    assert "cannot-balance" in tension(capsys, "-1 1.5 2")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("two 1 1", "X must be a number"),
        ("1 1 nan", "Z must be a number"),
        ("1 1 1 --mass -1", "The mass must be"),
        ("1 1 1 --limit 0", "The limit must be"),
        ("1 1 1 --room 4 0 3", "The room's depth must be"),
        ("4 0 3", "on anchor B"),
    ],
)
def test_a_bad_argument_is_named(capsys, line, message):
    with pytest.raises(CommandError, match=message):
        tension(capsys, line)
