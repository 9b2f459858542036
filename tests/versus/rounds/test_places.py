"""What goes with a player's place: their extra time, their being here, and their best program."""

import pytest
from django.utils import timezone

from challenges.attempts.judging import store_result
from challenges.attempts.storing import best_of
from classrooms.classes.students import leave_class
from classrooms.wall.desk_socket import read_desk
from tests.support.people import make_class
from tests.support.programs import STARTER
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
from versus.rounds.context import RoundContext


def place_of(person, path):
    return person.api("GET", path).json()["me"]


def give_time(host, person, path, seconds):
    body = {"seconds": seconds, "playerId": place_of(person, path)["id"]}
    assert host.api("POST", f"{path}/time", body).status_code == 200


def rematch_of(host, path):
    return f"rounds/{host.api('POST', f'{path}/rematch').json()['code']}"


@pytest.mark.parametrize("ends_early", [False, True])
def test_a_rematch_keeps_extra_time_removals_and_return_codes(host, ada, ben, running, ends_early):
    give_time(host, ada, running, 90)
    code = place_of(ada, running)["returnCode"]
    host.api("DELETE", f"{running}/players/{place_of(ben, running)['id']}")
    if ends_early:
        host.api("POST", f"{running}/end")
    finish(running)
    again = rematch_of(host, running)
    assert (place_of(ada, again)["extraS"], place_of(ada, again)["returnCode"]) == (90, code)
    assert stored(again).longest_extra_s == 90
    assert error_of(ben.api("POST", f"{again}/join")) == (403, "removed")
    host.api("POST", f"{again}/cancel")
    third = rematch_of(host, again)
    assert place_of(ada, third)["extraS"] == 90
    assert error_of(ben.api("POST", f"{third}/join")) == (403, "removed")


def test_extra_time_can_be_taken_back_until_the_start(host, ada, lobby):
    route = f"{lobby}/players/{place_of(ada, lobby)['id']}/time"
    give_time(host, ada, lobby, 90)
    host.api("DELETE", route)
    assert (place_of(ada, lobby)["extraS"], stored(lobby).longest_extra_s) == (0, 0)
    begin(host, lobby)
    assert error_of(host.api("DELETE", route)) == (409, "already-started")


def test_the_results_do_not_tell_who_had_extra_time(host, ada, ben, running):
    give_time(host, ada, running, 90)
    pass_time(running, 630)
    submit(ada, running, STARTER)
    finish(running)
    assert ben.api("GET", running).json()["standings"][0]["arrivedAfterMs"] == 600_000


def test_a_class_is_called_in_and_counted_as_it_comes(host):
    classroom = make_class(host.user, ["Amy", "Bo"])
    amy, bo = (Person("", user=row.student) for row in classroom.enrolments.order_by("id"))
    path = host_round(host, classId=classroom.id, pullInClass=True)
    assert [call["url"] for call in read_desk(amy.user)["calls"]] == [f"/{path}/"]
    assert host.api("GET", path).json()["hereCount"] == 0
    amy.client.get(f"/{path}/")
    view = host.api("GET", path).json()
    assert (view["hereCount"], view["playerCount"]) == (1, 2)
    assert [player["isHere"] for player in view["players"]] == [True, False]
    assert [player["nickname"] for player in amy.api("GET", path).json()["players"]] == ["Amy"]
    assert [len(read_desk(one.user)["calls"]) for one in (amy, bo)] == [0, 1]
    host.api("POST", f"{path}/cancel")
    assert read_desk(bo.user)["calls"] == []


def test_a_former_member_is_not_in_a_class_round_or_its_rematch(host):
    classroom = make_class(host.user, ["Amy", "Bo"])
    options = {"classId": classroom.id, "pullInClass": True, "classOnly": True}
    before = host_round(host, **options)
    leaver = classroom.enrolments.get(student__name="Bo")
    leave_class(leaver)
    host.api("POST", f"{before}/cancel")
    for path in (host_round(host, **options), rematch_of(host, before)):
        assert [one["nickname"] for one in host.api("GET", path).json()["players"]] == ["Amy"]
        refused = Person("", user=leaver.student).api("POST", f"{path}/join")
        assert error_of(refused) == (403, "class-only")


@pytest.mark.parametrize(("ranking", "wanted"), [("score", 90), ("completion", 80)])
def test_a_players_best_is_the_one_on_the_podium(host, ada, haircut, ranking, wanted):
    path = host_round(host, ada, ranking=ranking)
    begin(host, path)
    round_, now = stored(path), timezone.now()
    for final, completion, stars in [(90, 85, 1), (80, 99, 1), (85, 90, 3), (None, 100, 0)]:
        attempt = ada.user.attempts.create(
            version=haircut, context=round_.context_key, submitted_at=now, queued_at=now
        )
        result = {"completion": completion, "stars": stars, "progress": 1, "beatsIdle": True}
        store_result(attempt, result | {"score": final and {"final": final}})
    finish(path)
    standing = place_of(ada, path)["standing"]
    assert (standing["score"]["final"], standing["isOnPodium"]) == (wanted, True)
    assert best_of(ada.user.attempts.all(), RoundContext(round_)).final_score == wanted
