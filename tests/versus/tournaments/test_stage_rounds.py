"""A player is one person throughout a tournament, whichever page the host uses."""

import pytest
from django.test import Client

from classrooms.wall.desk_socket import read_desk
from tests.support.people import make_class
from tests.support.programs import REFERENCE, STARTER
from tests.support.rounds import error_of
from tests.support.tournaments import Cup, client_for, post

pytestmark = pytest.mark.usefixtures("haircut")


def seat_route(round_, name):
    return f"/api/v1/rounds/{round_.code}/players/{round_.players.get(nickname=name).id}"


def test_removal_in_a_stages_lobby_draws_it_again_without_them():
    cup = Cup("swiss", "ABC")
    cup.draw()
    assert cup.host.delete(seat_route(cup.round, "C")).status_code == 200
    assert [sorted(game) for game in cup.games()] == [["A", "B"]]
    assert error_of(cup.act("join", "C")) == (403, "removed")


def test_removal_during_a_stage_gives_away_their_game_and_keeps_them_out():
    cup = Cup("round-robin", "ABCD")
    (a, b), _ = cup.draw()
    cup.start()
    cup.send(**{a: REFERENCE}, **dict.fromkeys(set("ABCD") - {a, b}, STARTER))
    assert cup.host.delete(seat_route(cup.round, a)).status_code == 200
    cup.close()
    game = cup.board["stages"][0]["games"][0]
    assert (game["winner"], game["reason"]) == (cup.ids[b], "withdrew")
    cup.draw()
    assert not cup.round.players.filter(nickname=a).exists()


@pytest.mark.parametrize("where", ["tournament", "played stage", "open stage"])
def test_a_new_name_holds_in_the_table_and_in_every_stage(where):
    cup = Cup("league", ["Rude", "Ben"])
    cup.play(Rude=STARTER)
    played = cup.round
    cup.draw()
    route = {
        "tournament": f"/api/v1/{cup.path}/entrants/{cup.ids['Rude']}",
        "played stage": seat_route(played, "Rude"),
        "open stage": seat_route(cup.round, "Rude"),
    }[where]
    assert cup.host.patch(route, {"nickname": "Ada"}, "application/json").status_code == 200
    assert set(cup.ids) == {"Ada", "Ben"}
    for round_ in (played, cup.round):
        assert {seat.nickname for seat in round_.players.all()} == {"Ada", "Ben"}


def test_a_return_code_works_from_entry_to_the_end():
    cup = Cup("league", "AB", stages=2)
    code = cup.read("A").json()["returnCode"]

    def return_leads_to():
        other_device = Client()
        answer = other_device.post("/rounds/", {"code": code})
        if answer.status_code != 302:
            return None
        assert other_device.get(f"/api/v1/{cup.path}").json()["you"] == cup.ids["A"]
        return answer.url

    assert return_leads_to() == f"/{cup.path}/"
    cup.play(A=STARTER)
    assert cup.round.players.get(nickname="A").return_code == code
    assert return_leads_to() == f"/{cup.path}/"
    cup.play(A=STARTER)
    assert return_leads_to() is None


def test_a_removed_guests_return_code_is_refused(client):
    cup = Cup("league", "AB")
    code = cup.read("A").json()["returnCode"]
    cup.host.delete(f"/api/v1/{cup.path}/entrants/{cup.ids['A']}")
    assert "No round has that code" in client.post("/rounds/", {"code": code}).text


def test_extra_time_lasts_from_stage_to_stage():
    cup = Cup("league", "AB")
    cup.draw()
    seat = cup.round.players.get(nickname="A")
    post(cup.host, f"rounds/{cup.round.code}/time", seconds=30, playerId=seat.id)
    cup.play(A=STARTER)
    cup.draw()
    assert dict(cup.round.players.values_list("nickname", "extra_s")) == {"A": 30, "B": 0}
    assert cup.round.longest_extra_s == 30
    cup.start()
    cup.round.refresh_from_db()
    assert cup.read().json()["round"]["closesAt"] == cup.round.closes_at.isoformat()


def test_an_entered_class_is_called_in_and_counted_as_it_comes():
    teacher = client_for("teacher", "T")
    classroom = make_class(teacher.user, ["Amy", "Bo"])
    amy, bo = (row.student for row in classroom.enrolments.order_by("id"))
    cup = Cup("league", host=teacher, classId=classroom.id)
    assert [call["url"] for call in read_desk(amy)["calls"]] == [f"/{cup.path}/"]
    cup.players["Amy"] = Client()
    cup.players["Amy"].force_login(amy)
    cup.read("Amy")
    assert [each["isHere"] for each in cup.board["entrants"]] == [True, False]
    cup.draw()
    cup.read("Amy")
    assert teacher.get(f"/api/v1/rounds/{cup.round.code}").json()["hereCount"] == 1
    assert read_desk(amy)["calls"] == []
    assert [call["url"] for call in read_desk(bo)["calls"]] == [cup.round.get_absolute_url()]
