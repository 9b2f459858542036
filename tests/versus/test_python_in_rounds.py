"""Python and several worlds, in rounds, tournaments' stages and rejudging."""

import pytest

from accounts.personal_data import erase_person
from challenges.attempts.checking import LONGEST_CHECKED_HERE
from challenges.models import Attempt
from tests.support import rounds
from tests.support.rounds import Person
from tests.support.tournaments import Cup
from tests.support.worlds import ALMOST, FAILS_THE_LAST, FETCH, SLUG, publish_ducks, secrets_in
from tests.versus.rounds.test_saved_programs import close, save
from tests.versus.test_rejudge import rejudge

LONG = {"python": f"# {'a' * LONGEST_CHECKED_HERE}\n{FETCH['python']}"}


@pytest.fixture
def playing(db):
    publish_ducks()
    host, ada, ben = Person("Host"), Person("Ada"), Person("Ben")
    path = rounds.host_round(host, ada, ben, challenge=SLUG)
    rounds.begin(host, path)
    return path, ada, ben


@pytest.mark.parametrize("program", [FETCH, LONG], ids=["short", "long"])
def test_the_last_python_that_compiled_is_entered(
    playing, program, django_capture_on_commit_callbacks
):
    path, ada, ben = playing
    with django_capture_on_commit_callbacks(execute=True):
        for saved in (program, {"python": program["python"] + "while"}, {"python": ""}):
            save(ada, path, saved, slug=SLUG)
    rounds.submit(ben, path, ALMOST)
    close(path)
    view = ada.api("GET", path).json()
    assert [(row["nickname"], row["stars"]) for row in view["standings"]] == [
        ("Ada", 3),
        ("Ben", 0),
    ]
    assert ada.api("GET", f"{path}/players/{view['me']['id']}/program").json()["program"] == program
    assert not secrets_in(view)


def test_a_tournament_s_game_is_decided_in_the_hidden_worlds(db):
    publish_ducks()
    cup = Cup("swiss", ["Ada", "Ben"])
    cup.draw(SLUG)
    cup.start()
    # They tie in the shown worlds, where the earlier would win.
    cup.send(Ben=ALMOST, Ada=FAILS_THE_LAST)
    cup.close()
    [game] = cup.board["stages"][-1]["games"]
    assert game["winner"] == cup.ids["Ada"]
    sheet = cup.players["Ben"].get(f"/tournaments/{cup.code}/games.csv").getvalue()
    assert b"The better program wins" in sheet
    assert not secrets_in([sheet, cup.read("Ben").json()])


def test_an_erased_player_s_result_keeps_nothing_that_they_printed(playing):
    path, ada, _ben = playing
    rounds.submit(ada, path, {"python": "print('Ada Lovelace')\n" + FETCH["python"]})
    rounds.finish(path)
    erase_person(ada.user)
    kept = rounds.stored(path).players.get(user=None).kept_result
    assert (kept["stars"], "Lovelace" in str(kept)) == (3, False)


def test_rejudge_adds_missing_marks_and_calls_that_no_change(playing):
    path, ada, _ben = playing
    rounds.submit(ada, path, ALMOST)
    rounds.finish(path)
    attempt = Attempt.objects.get()
    marks = {key: attempt.result.pop(key) for key in ("gain", "conceptsUsed")}
    attempt.result["worlds"][0]["progress"] -= 1e-12
    attempt.save()
    revision = rounds.stored(path).revision
    rejudge("--challenge", SLUG, "--apply")
    assert Attempt.objects.get().result == attempt.result | marks
    assert rounds.stored(path).revision == revision
