"""Who may open a hidden world, and when. tests/privacy looks for one on every route and socket."""

import json
import uuid

import pytest

from accounts.personal_data import export_person
from challenges.attempts.judging import judge
from classrooms.classes.records import export_class, export_student
from tests.support import rounds
from tests.support.assignments import hand_in, make_assignment
from tests.support.lesson import WallView, seed_lesson
from tests.support.people import make_class, make_person, signed_in_client
from tests.support.rounds import Person
from tests.support.worlds import (
    ALMOST,
    FAILS_THE_LAST,
    FETCH,
    SECRETS,
    SLUG,
    publish_ducks,
    publish_ducks_on,
    secrets_in,
)


@pytest.fixture
def ducks(db):
    return publish_ducks()


def practise(person, program):
    body = {"id": str(uuid.uuid4()), "program": program}
    judge(person.api("POST", f"challenges/{SLUG}/attempts", body).json()["id"])
    return person.api("GET", f"attempts/{body['id']}").json()


def open_to(person, context="practice"):
    answers = {
        n: person.api("GET", f"challenges/{SLUG}/worlds/{n}", {"context": context}) for n in (1, 3)
    }
    return [n for n, answer in answers.items() if answer.status_code == 200]


def test_only_the_first_failed_world_of_the_latest_score_opens(ducks):
    ada, ben = Person("Ada"), Person("Ben")
    assert open_to(ada) == []
    first = practise(ada, ALMOST)
    assert (first["openableWorld"], secrets_in(first)) == (1, [])
    assert (open_to(ada), open_to(ben)) == ([1], [])
    assert ada.api("GET", f"challenges/{SLUG}/worlds/1").json()["order"] == {"x": SECRETS[0]}

    practise(ada, FAILS_THE_LAST)
    listed = ada.api("GET", f"challenges/{SLUG}/attempts").json()["items"]
    assert [each.get("openableWorld") for each in listed] == [3, None]
    assert "openableWorld" not in ada.api("GET", f"attempts/{first['id']}").json()
    assert open_to(ada) == [3]
    practise(ada, FETCH)
    assert open_to(ada) == []


def test_a_round_shuts_its_worlds_to_its_players_from_its_start_to_its_results(ducks):
    host, ada, ben = Person("Host"), Person("Ada"), Person("Ben")
    for person in (ada, ben):
        practise(person, ALMOST)
    path = rounds.host_round(host, ada, challenge=SLUG)
    context = rounds.stored(path).context_key
    # Shutting it in the lobby would tell which challenge is coming.
    assert open_to(ada) == [1]

    rounds.begin(host, path)
    sent = rounds.submit(ada, path, FAILS_THE_LAST).json()["id"]
    rounds.score_all(path)
    assert "openableWorld" not in practise(ada, ALMOST) | ada.api("GET", f"attempts/{sent}").json()
    assert (open_to(ada), open_to(ada, context), open_to(ben)) == ([], [], [1])

    rounds.finish(path)
    assert (open_to(ada), open_to(ada, context), open_to(host, context)) == ([1], [3], [])


def test_a_student_s_export_has_no_hidden_world_and_the_class_s_has(ducks):
    teacher = make_person("teacher")
    classroom = make_class(teacher, ["Ada"])
    seat = classroom.enrolments.get()
    hand_in(make_assignment(classroom, [ducks]), seat.student, ALMOST)
    for exported in (export_person(seat.student), export_student(seat, teacher)):
        assert json.dumps(ALMOST) in json.dumps(exported)
        assert not secrets_in(exported)
    assert secrets_in(export_class(classroom)) == list(SECRETS)


def test_a_count_of_commands_is_whole_and_its_mean_is_kept(ducks):
    ada = Person("Ada")
    metrics = practise(ada, {"python": FAILS_THE_LAST["python"] + "grip()"})["result"]["metrics"]
    assert (
        json.dumps([metrics["executedCommandCount"], metrics["meanExecutedCommandCount"]])
        == "[4, 3.75]"
    )
    program = {"python": 'grip()\nif order("x") > 1:\n    release()'}
    for route in ("test", "recording"):
        answer = ada.api("POST", f"challenges/{SLUG}/{route}", {"program": program}).json()
        metrics = answer.get("result", answer)["metrics"]
        assert (metrics["executedCommandCount"], metrics["meanExecutedCommandCount"]) == (2, 1.5)


def test_polling_in_a_world_that_has_shut_goes_back_to_the_first(ducks):
    def poll(control, cursor=None):
        body = {"control": control, "cursor": cursor, "program": ALMOST}
        return ada.api("POST", f"challenges/{SLUG}/playback", body).json()["cues"]

    ada = Person("Ada")
    practise(ada, ALMOST)
    cursor = poll({"type": "world", "world": 1})[-1]["cursor"]
    cues = poll({"type": "run", "program": ALMOST, "trace": True}, cursor)
    assert secrets_in(cues) == [SECRETS[0]]
    practise(ada, FETCH)
    inspected = poll({"type": "inspect", "requestId": 1, "program": ALMOST}, cursor)
    assert (inspected[0]["messages"][0]["errors"], secrets_in(inspected)) == ([], [])
    [cue] = poll(None, cues[1]["cursor"])
    assert (cue["cursor"]["state"], "world" in cue["cursor"], secrets_in(cue)) == (
        "idle",
        False,
        [],
    )


def test_a_live_socket_opens_a_world_on_its_score_and_no_projector_sees_it(server):
    publish_ducks_on(server)
    lesson = seed_lesson(server, ["Ada"], SLUG)
    [student] = lesson["students"]
    ada, teacher = signed_in_client(server, student), signed_in_client(server, lesson["teacher"])
    with (
        ada.socket(lesson["bench"]) as bench,
        teacher.socket(lesson["wall"]) as wall,
        teacher.socket(f"{lesson['wall']}{student['tile']}/") as projector,
    ):
        bench.next("watched", isWatched=True)
        bench.send("test", program=ALMOST, trace=True)
        bench.send("inspect", requestId=1, program=ALMOST, faces=True)
        bench.send("world", world=1)
        assert bench.next_error_code() == "no-such-world"
        ada.submit(ALMOST, SLUG, context=lesson["context"]).raise_for_status()
        assert bench.next("attempt")["attempt"]["openableWorld"] == 1
        bench.send("world", world=3)
        assert bench.next_error_code() == "no-such-world"
        assert not secrets_in(bench.seen)

        bench.send("world", world=1)
        bench.send("test", program=ALMOST, trace=True)
        assert bench.next("state", state="error")["world"] == 1
        assert secrets_in(bench.seen) == [SECRETS[0]]
        with teacher.socket(f"{lesson['wall']}{student['tile']}/") as latecomer:
            assert latecomer.next("state")["state"] == "idle"

        bench.send("world", world=2)
        bench.send("test", program=ALMOST)
        worlds = bench.next("state", state="completed")["result"]["worlds"]
        assert [world["world"] for world in worlds] == [0, 2]
        projector.next("state", state="completed", world=2)
        assert not secrets_in([projector.seen, latecomer.seen, WallView(wall).tiles])

    with ada.socket(lesson["bench"]) as again:
        assert again.next("snapshot")["attempts"][0]["openableWorld"] == 1
