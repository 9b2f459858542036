import pytest
from django.test import Client

import simulator
from accounts.models import SentForm, SiteSettings
from tests.support.people import make_class
from tests.support.programs import HAIRCUT, STARTER
from tests.support.rounds import (
    Person,
    begin,
    error_of,
    finish,
    host_round,
    pass_time,
    stored,
    submit,
)


def names(host, path):
    return [player["nickname"] for player in host.api("GET", path).json()["players"]]


def place_of(person, path):
    return person.api("GET", path).json()["me"]


def test_who_may_host(haircut, ada):
    body = {"challenge": HAIRCUT, "durationS": 5}
    assert ada.api("POST", "rounds", body).status_code == 200
    assert Person("", "visitor").api("POST", "rounds", body).status_code == 401
    assert Person("Sam", "student").api("POST", "rounds", body).status_code == 403
    SiteSettings(guest_hosting=False).save()
    assert ada.api("POST", "rounds", body).status_code == 403
    assert Person("Tess", "teacher").api("POST", "rounds", body).status_code == 200


@pytest.mark.parametrize(
    ("change", "status"),
    [({"durationS": 4}, 422), ({"durationS": 7201}, 422), ({"challenge": "no\0such"}, 404)],
)
def test_a_bad_round_is_refused(host, change, status):
    body = {"challenge": HAIRCUT, "durationS": 60} | change
    assert host.api("POST", "rounds", body).status_code == status


def test_only_the_host_has_the_controls(ada, running):
    player = f"/players/{place_of(ada, running)['id']}"
    body = {"seconds": 5, "nickname": "X", "classId": 1, "isLocked": True}
    posts = [
        ("POST", f"/{verb}") for verb in ("start", "time", "end", "cancel", "rematch", "class")
    ]
    for method, tail in [*posts, ("PATCH", "/options"), ("PATCH", player), ("DELETE", player)]:
        assert ada.api(method, running + tail, body).status_code == 403, tail


def test_phases_follow_the_stored_times(host, lobby):
    assert host.api("GET", lobby).json()["me"] is None
    view = host.api("POST", f"{lobby}/start").json()
    assert view["phase"] == "countdown"
    assert view["closesAt"] - view["startsAt"] == 600_000
    assert host.api("POST", f"{lobby}/start").json()["startsAt"] == view["startsAt"]
    for seconds, phase in [(3, "running"), (600, "grading")]:
        pass_time(lobby, seconds)
        assert host.api("GET", lobby).json()["phase"] == phase


def test_joining_late_locked_and_after_the_end(host, ada, running):
    assert Person("ada").api("POST", f"{running}/join").status_code == 200
    host.api("PATCH", f"{running}/options", {"isLocked": True})
    assert error_of(Person("Cy").api("POST", f"{running}/join")) == (403, "locked")
    assert ada.api("POST", f"{running}/join").status_code == 200
    assert names(host, running) == ["Ada", "Ben", "ada 2"]
    host.api("PATCH", f"{running}/options", {"isLocked": False})
    finish(running)
    assert error_of(Person("Cy").api("POST", f"{running}/join")) == (409, "round-over")


def test_renaming_and_removing(host, ada, ben, running):
    host.api("PATCH", f"{running}/players/{place_of(ada, running)['id']}", {"nickname": " A\nL "})
    host.api("DELETE", f"{running}/players/{place_of(ben, running)['id']}")
    assert names(host, running) == ["A L"]
    assert error_of(ben.api("POST", f"{running}/join")) == (403, "removed")
    assert submit(ben, running, STARTER).status_code == 403
    assert ben.api("GET", f"{running}/workbench").status_code == 403


def test_a_class_is_pulled_in_or_alone_admitted(host, ada):
    classroom = make_class(host.user, ["Zed", "Amy"])
    assert names(host, host_round(host, classId=classroom.id, pullInClass=True)) == ["Amy", "Zed"]
    student = Person("", user=classroom.enrolments.first().student)
    limited = host_round(host, student, classId=classroom.id, classOnly=True)
    assert error_of(ada.api("POST", f"{limited}/join")) == (403, "class-only")
    other = Person("Other", "teacher")
    taken = other.api("POST", f"{host_round(other)}/class", {"classId": classroom.id})
    assert taken.status_code == 404


def test_extra_time_is_one_players_own(host, ada, ben, running):
    host.api("POST", f"{running}/time", {"seconds": 30})
    host.api("POST", f"{running}/time", {"seconds": 120, "playerId": place_of(ada, running)["id"]})
    closes = [person.api("GET", running).json()["closesAt"] for person in (ada, ben)]
    assert closes[0] - closes[1] == 120_000
    pass_time(running, 601)
    assert submit(ben, running, STARTER).status_code == 202
    pass_time(running, 30)
    assert error_of(submit(ben, running, STARTER)) == (409, "late")
    assert submit(ada, running, STARTER).status_code == 202
    assert ben.api("GET", running).json()["phase"] == "running"


def test_ending_early_leaves_a_last_call_and_no_extra_time(host, ada, running):
    host.api("POST", f"{running}/time", {"seconds": 120, "playerId": place_of(ada, running)["id"]})
    view = host.api("POST", f"{running}/end").json()
    assert view["closesAt"] == view["lastClosesAt"] <= view["serverTime"] + 5000
    assert submit(ada, running, STARTER).status_code == 202
    pass_time(running, 5)
    assert error_of(submit(ada, running, STARTER)) == (409, "late")


def test_a_cancelled_round_takes_nothing(host, ada, running):
    assert host.api("POST", f"{running}/cancel").json()["phase"] == "cancelled"
    assert error_of(submit(ada, running, STARTER)) == (409, "cancelled")


def test_a_rematch_keeps_the_players_and_draws_a_new_surprise(host, ada):
    first = host_round(host, ada, challenge="surprise", ranking="completion")
    assert host.api("POST", f"{first}/rematch").status_code == 409
    begin(host, first)
    finish(first)
    code = host.api("POST", f"{first}/rematch").json()["code"]
    assert host.api("POST", f"{first}/rematch").json()["code"] == code
    assert ada.api("GET", first).json()["rematch"] == code
    view = ada.api("GET", f"rounds/{code}").json()
    assert (view["me"]["nickname"], view["ranking"]) == ("Ada", "completion")
    assert view["isSurprise"]
    assert stored(code).version_id != stored(first).version_id


@pytest.mark.parametrize("rig", simulator.rig_names())
def test_a_surprise_and_its_rematch_are_on_the_machine_that_the_host_chose(host, ada, rig):
    first = host_round(host, ada, challenge=f"surprise:{rig}")
    host.api("POST", f"{first}/cancel")
    rematch = host.api("POST", f"{first}/rematch").json()["code"]
    assert [(r.version.rig, r.is_surprise) for r in map(stored, (first, rematch))] == [
        (rig, True)
    ] * 2


@pytest.mark.parametrize("aids", [True, False])
def test_the_host_decides_on_the_aids_and_a_rematch_keeps_that(host, ada, aids):
    first = host_round(host, ada, aids=aids)
    host.api("POST", f"{first}/cancel")
    rematch = "rounds/" + host.api("POST", f"{first}/rematch").json()["code"]
    begin(host, rematch)
    assert ada.api("GET", f"{rematch}/workbench").json()["aids"] is aids


def test_a_surprise_on_no_machine_is_refused(host):
    refusal = host.api("POST", "rounds", {"challenge": "surprise:tractor", "durationS": 60})
    assert refusal.json()["errors"][0]["message"] == "There is no such challenge."


def test_a_return_code_brings_a_guest_to_their_place_until_the_end(client, host, ada, running):
    place = place_of(ada, running)
    assert place["returnCode"] not in host.api("GET", running).content.decode()
    assert client.post("/rounds/", {"code": place["returnCode"].lower()}).url == f"/{running}/"
    assert client.get(f"/api/v1/{running}").json()["me"] == place
    client.logout()
    finish(running)
    assert (
        b"No round has that code" in client.post("/rounds/", {"code": place["returnCode"]}).content
    )


def test_a_return_code_sent_twice_signs_in_once_and_a_round_s_code_is_not_kept(ada, running):
    def send(code):
        # As when the first answer never arrives.
        return Client().post("/rounds/", {"code": code, "form_key": "k" * 32})

    assert send(stored(running).code).url == f"/{running}/"
    assert not SentForm.objects.exists()
    first, second = (send(place_of(ada, running)["returnCode"]) for _ in range(2))
    assert first.cookies["sessionid"].value == second.cookies["sessionid"].value
