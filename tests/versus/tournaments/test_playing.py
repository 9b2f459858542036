import pytest

from accounts.models import SiteSettings
from accounts.personal_data import erase_person, export_person
from tests.support.people import make_class
from tests.support.programs import REFERENCE, STARTER
from tests.support.tournaments import Cup, client_for, post
from versus.models import Stage
from versus.rounds.hosting import cancel_round
from versus.tournaments import entrants

pytestmark = pytest.mark.usefixtures("haircut")


def reasons(cup):
    return [game["reason"] for game in cup.board["stages"][-1]["games"]]


def error_of(response):
    return response.status_code, response.json()["errors"][0]["code"]


def test_a_knockout_reaches_its_champion():
    cup = Cup("knockout", "ABCD")
    (a, b), (c, d) = cup.draw()
    cup.play(**{a: STARTER, b: REFERENCE, d: STARTER, c: STARTER})
    assert reasons(cup) == ["better", "earlier"]
    assert cup.draw() == [[b, d]]
    assert cup.round.players.count() == 4
    cup.play(**{a: REFERENCE, d: STARTER})
    assert (cup.board["isOver"], cup.board["champion"]) == (True, cup.ids[d])
    assert error_of(cup.act("stages")) == (409, "tournament-over")
    assert error_of(cup.enter("E")) == (409, "tournament-over")


def test_each_stage_is_a_new_surprise_by_default():
    cup = Cup("league", "AB")
    first = Stage.objects.get(round__code=cup.act("stages").json()["round"]["code"]).round
    assert cup.act("stages").json()["round"]["code"] == first.code
    cancel_round(first)
    cup.draw("surprise")
    assert first.is_surprise
    assert first.version.digest != cup.round.version.digest
    assert cup.round.version.challenge.slug not in cup.read("A").text


def test_a_stage_can_be_a_surprise_on_another_machine():
    cup = Cup("league", "AB")
    assert 'value="surprise:cords"' in cup.host.get("/rounds/new/").text
    cup.draw("surprise:cords")
    assert (cup.round.version.rig, cup.round.is_surprise) == ("cords", True)


def test_a_tournament_without_aids_has_none_in_its_rounds():
    cup = Cup("league", "AB", aids=False)
    cup.draw()
    cup.start()
    assert (
        cup.players["A"].get(f"/api/v1/rounds/{cup.round.code}/workbench").json()["aids"] is False
    )


def test_nothing_shows_until_the_round_closes():
    cup = Cup("swiss", "AB")
    cup.draw()
    cup.start()
    before = cup.board
    cup.send(A=REFERENCE)
    cup.host.patch(f"/api/v1/{cup.path}", {"isLocked": True}, content_type="application/json")
    assert cup.read("B").json()["board"] == before | {"isLocked": True}
    cup.close()
    sides = cup.read("B").json()["board"]["stages"][0]["games"][0]["sides"]
    assert {side["score"] for side in sides} == {100, None}


def test_only_entrants_and_the_host_look_and_only_the_host_acts(client):
    cup = Cup("swiss", ["Ada", "Ben"])
    cup.players["outsider"] = client_for("teacher", "Other")
    assert client.get(f"/api/v1/{cup.path}").status_code == 401
    assert cup.read("outsider").status_code == 403
    assert "Ada" not in cup.players["outsider"].get(f"/{cup.path}/").text
    ben = f"/api/v1/{cup.path}/entrants/{cup.ids['Ben']}"
    ada = cup.players["Ada"]
    refused = [cup.act(action, "Ada") for action in ("stages", "start", "end")]
    refused += [ada.delete(ben), ada.patch(ben, {"nickname": "x"}, "application/json")]
    refused += [ada.patch(f"/api/v1/{cup.path}", {"isLocked": True}, "application/json")]
    assert {response.status_code for response in refused} == {403}
    other = Cup("swiss")
    assert other.host.delete(ben.replace(cup.code, other.code)).status_code == 404
    assert cup.host.delete(ben).status_code == 200
    assert cup.read("Ben").status_code == 403
    assert error_of(cup.act("join", "Ben")) == (403, "removed")


def test_who_may_host():
    guest, student = client_for("guest", "G"), client_for("student", "S")
    assert post(guest, "tournaments", format="league").status_code == 200
    assert post(student, "tournaments", format="league").status_code == 403
    site = SiteSettings.current()
    site.guest_hosting = False
    site.save()
    assert post(guest, "tournaments", format="league").status_code == 403


@pytest.mark.parametrize(
    "bad",
    [{"format": "x"}, {"stages": 0}, {"stages": 13}, {"durationS": 4}, {"title": "x" * 81}],
)
def test_bad_settings_are_refused(bad):
    host = client_for("teacher", "T")
    assert post(host, "tournaments", **{"format": "swiss"} | bad).status_code == 422


def test_a_class_is_entered_whole_and_can_be_alone():
    teacher = client_for("teacher", "T")
    classroom = make_class(teacher.user, ["Sam", "Sam", "Kim"])
    cup = Cup("league", host=teacher, classId=classroom.id, isClassOnly=True)
    assert set(cup.ids) == {"Kim", "Sam (1)", "Sam (2)"}
    assert error_of(cup.enter("G")) == (403, "class-only")
    stranger = client_for("teacher", "Other")
    assert post(stranger, "tournaments", format="league", classId=classroom.id).status_code == 404


def test_the_field_has_limits(monkeypatch):
    monkeypatch.setattr(entrants, "MAX_ENTRANTS", 2)
    cup = Cup("league", "A")
    assert error_of(cup.act("stages")) == (409, "too-few")
    assert error_of(cup.act("start")) == (409, "not-drawn")
    cup.enter("B")
    assert error_of(cup.enter("C")) == (409, "full")
    assert set(cup.ids) == {"A", "B"}


def test_a_cancelled_or_empty_stage_is_played_again_with_the_same_games():
    cup = Cup("knockout", "ABCD")
    games = cup.draw()
    cup.start()
    cup.send(A=REFERENCE)
    cancel_round(cup.round)
    assert (cup.board["setback"], cup.board["stages"]) == ("cancelled", [])
    cup.play()
    assert (cup.board["setback"], cup.board["stages"]) == ("nobody-played", [])
    assert cup.draw() == games


def test_late_entry_redraws_a_lobby_and_waits_out_a_running_stage():
    cup = Cup("round-robin", "ABC")
    cup.draw()
    cup.enter("D")
    games = cup.games()
    assert [len(game) for game in games] == [2, 2]
    cup.start()
    cup.enter("E")
    cup.send(A=STARTER, E=REFERENCE)
    cup.close()
    assert cup.games() == games
    rows = {row["player"]: row for row in cup.board["table"]}
    assert [each["total"] for each in rows[cup.ids["E"]]["sums"]] == [0, 0, 0, 0]
    assert ["E"] in [game[:1] for game in cup.draw()]


def test_withdrawals_give_walkovers():
    cup = Cup("knockout", "ABCD")
    (a, b), (c, _d) = cup.draw()
    cup.start()
    cup.send(**{a: REFERENCE, c: STARTER})
    cup.act("withdraw", a)
    cup.close()
    assert reasons(cup) == ["withdrew", "no-show"]
    assert cup.draw() == [[b, c]]
    cup.act("withdraw", c)
    cup.round.refresh_from_db()
    assert cup.round.phase == "cancelled"
    assert (cup.board["isOver"], cup.board["champion"]) == (True, cup.ids[b])


def test_someone_who_withdrew_can_come_back():
    cup = Cup("swiss", "ABC")
    cup.draw()
    cup.act("withdraw", "C")
    assert (len(cup.games()), cup.round.players.count()) == (1, 2)
    cup.act("join", "C")
    assert (len(cup.games()), cup.round.players.count()) == (2, 3)


def test_a_deleted_champion_leaves_a_nameless_row_and_nothing_else_moves():
    cup = Cup("swiss", ["Ada", "Ben"], stages=5)
    assert cup.board["stagesPlanned"] == 1
    cup.play(Ada=REFERENCE, Ben=STARTER)
    before, ada = cup.board, cup.players["Ada"].user
    assert export_person(ada)["tournamentsEntered"][0]["rank"] == 1
    erase_person(ada)
    assert "Ada" not in cup.read().text
    assert cup.board | {"entrants": None} == before | {"entrants": None}
    assert before["champion"] == cup.ids[""]
    with pytest.raises(TypeError, match="never changes"):
        Stage.objects.get().save()


def test_a_player_deleted_midway_is_withdrawn_and_a_deleted_host_ends_it():
    cup = Cup("league", "ABC")
    cup.play(A=REFERENCE, B=STARTER)
    cup.draw()
    erase_person(cup.players["A"].user)
    assert sorted(cup.games()) == [["B"], ["C"]]
    champion = cup.ids["B"]
    erase_person(cup.host.user)
    assert cup.read("C").json()["board"]["champion"] == champion


def test_a_guests_return_code_lasts_from_stage_to_stage(client):
    cup = Cup("league", "AB")
    cup.play(A=STARTER)
    code = cup.round.players.get(nickname="A").return_code
    cup.draw()
    assert client.post("/rounds/", {"code": code}).url == cup.round.get_absolute_url()
    assert client.get(f"/api/v1/{cup.path}").json()["you"] == cup.ids["A"]


def test_the_pages_lead_a_newcomer_in(client):
    assert client.post("/tournaments/new/", {"nickname": "Host"}).url == "/tournaments/new/"
    form = {"format": "swiss", "title": "<b>Cup", "minutes": 2, "stages": 3, "ranking": "score"}
    address = client.post("/tournaments/new/", form).url
    assert "&lt;b&gt;Cup" in client.get("/tournaments/").text
    client.logout()
    assert client.post(address, {"nickname": " "}).status_code == 422
    assert "tournament-setup" in client.post(address, {"nickname": "Ada"}, follow=True).text
