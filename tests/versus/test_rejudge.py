from io import StringIO

import pytest
from django.core.management import CommandError, call_command

import simulator
from challenges.models import Attempt
from tests.support.programs import HAIRCUT, REFERENCE, STARTER
from tests.support.tournaments import Cup
from versus.rounds.standings import standings_of

pytestmark = pytest.mark.usefixtures("haircut")


def rejudge(*arguments):
    call_command("rejudge", *arguments, stdout=(said := StringIO()))
    return said.getvalue()


def misjudged(kind):
    """An older engine gave Ada's perfect program 12.5, and so Ben won."""
    cup = Cup(kind, ["Ada", "Ben"], stages=1)
    cup.draw()
    cup.start()
    cup.send(Ada=REFERENCE, Ben=STARTER)
    attempt = Attempt.objects.get(owner__name="Ada")
    attempt.final_score = attempt.result["score"]["final"] = 12.5
    attempt.save()
    Attempt.objects.update(engine_version="old")
    cup.close()
    assert cup.board["champion"] == cup.ids["Ben"]
    return cup


def test_it_shows_first_and_stores_only_when_told():
    cup = misjudged("knockout")
    stored, board = list(Attempt.objects.order_by("id").values()), cup.board
    preview = rejudge("--round", cup.round.code.lower())
    assert "Ada: 12.500 (completion 100.000) -> 100.000" in preview
    assert "Ada: rank 2 -> 1\n  Ben: rank 1 -> 2" in preview
    assert list(Attempt.objects.order_by("id").values()) == stored

    applied = rejudge("--round", cup.round.code, "--apply")
    assert applied.splitlines()[:-1] == preview.splitlines()[:-1]
    assert Attempt.objects.get(owner__name="Ada").final_score == 100
    assert {attempt.engine_version for attempt in Attempt.objects.all()} == {
        simulator.ENGINE_VERSION
    }
    assert [row.player.nickname for row in standings_of(cup.round)] == ["Ada", "Ben"]
    cup.act("end")
    assert cup.board == board
    assert "0 changed, 2 unchanged" in rejudge("--challenge", HAIRCUT)


def test_a_league_follows_the_corrected_scores():
    cup = misjudged("league")
    rejudge("--challenge", HAIRCUT, "--apply")
    assert cup.board["champion"] == cup.ids["Ada"]


def test_a_round_in_play_is_left_alone():
    cup = Cup("league", "AB")
    cup.draw()
    cup.start()
    cup.send(A=REFERENCE)
    assert "0 changed, 0 unchanged.\n1 left out" in rejudge("--challenge", HAIRCUT)
    with pytest.raises(CommandError, match="has not closed"):
        rejudge("--round", cup.round.code)


@pytest.mark.parametrize(
    ("option", "message"), [("--round", "No round"), ("--challenge", "No chal")]
)
def test_an_unknown_name_is_an_error(option, message):
    with pytest.raises(CommandError, match=message):
        rejudge(option, "nothing")
