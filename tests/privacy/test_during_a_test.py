"""Every route that a student has, asked while their test is on."""

import json

import pytest
from django.utils import timezone

from classrooms.exams import running
from classrooms.models import Exam
from tests.privacy.asking import row, text_of, undone
from tests.privacy.table import API, OWN, ROUTES, SOCKETS
from tests.privacy.test_routes import verdict
from tests.privacy.test_sockets import listen
from tests.privacy.world import HIDDEN_CAPE, PRYING, marked
from tests.support.assignments import hand_in

# Earlier work, advice and hidden worlds, all of which the owner can read on another day.
GIVEAWAYS = [
    *("Zhandedin", "Zsavedblocks", "Zcomment", "Zliveblocks", "Zliveprogram", "Zshared"),
    *(
        "Zopenedworld",
        "Zhiddenworld",
        HIDDEN_CAPE,
        "Zgroupname",
        "Zreleased",
        '"stars"',
        '"predict"',
    ),
]
# Besides signing in and out. Saves are taken so that no work is lost, and tell nothing.
STILL_SERVED = {
    *("POST /language/", "GET /healthz", "GET /readyz", f"GET {API}/me", "GET /my/"),
    *(f"GET {API}/desk", f"POST {API}/live/desk/", f"POST {API}/comments/read"),
    f"PUT {API}/classes/{{room}}/hand",
    f"PUT {OWN}/workspace",
    f"POST {OWN}/workspace/set-aside",
    "GET /assignments/{exam}/own/",
    # A launch is a way of signing in, and a student may reach their test by one.
    *("POST /lti/login/", "GET /lti/login/?iss=https://lms.example.org&login_hint=1"),
    "GET /lti/check/{lms_state}/",
}


@pytest.fixture
def sitting(school, monkeypatch):
    monkeypatch.setattr("channels.db.close_old_connections", lambda: None)
    exam = Exam.objects.get(assignment=school.names["exam"])
    running.start(exam)
    student = school.people["owner"].user
    attempt = hand_in(exam.assignment, student, marked(PRYING, "Zanswer"), timezone.now())
    return exam.assignment.context_key, attempt


def giveaways_in(text):
    return [marker for marker in GIVEAWAYS if marker in text]


def test_every_other_route_is_shut_and_gives_nothing_away(school, sitting):
    served, faults = set(), []
    for entry in ROUTES:
        if "/sign-" not in entry.path:
            with undone():
                answer = school.ask("owner", entry)
            if verdict(answer) != "refused":
                served.add(str(entry))
            faults += [f"{entry} told {marker}" for marker in giveaways_in(text_of(answer))]
    assert not faults
    assert served == STILL_SERVED


def test_the_test_s_own_routes_give_no_hint_result_or_hidden_world(school, sitting):
    key, attempt = sitting
    here = f"context={key}&person={{me}}"
    for entry, expected in [
        (row(f"GET {OWN}?{here}", None), "served"),
        (row(f"GET {OWN}/attempts?{here}", None), "served"),
        (row(f"GET {API}/attempts/{attempt.id}", None), "served"),
        (row(f"GET {OWN}/workspace?{here}", None), "served"),
        (row(f"GET {OWN}/workspace/copies?{here}", None), "served"),
        (row("GET /assignments/{exam}/own/trail/", None), "served"),
        (row(f"GET {OWN}/worlds/1?{here}", None), "refused"),
        (row(f"GET {OWN}/prediction?{here}", None), "refused"),
        (row(f"POST {OWN}/hint", None, program=PRYING, context=key), "refused"),
        (row(f"POST {OWN}/recording", None, program=PRYING, context=key, world=1), "refused"),
    ]:
        answer = school.ask("owner", entry)
        assert (verdict(answer), giveaways_in(text_of(answer))) == (expected, []), str(entry)


def test_no_socket_gives_anything_away(school, sitting):
    own = f"/ws/challenges/own/?context={sitting[0]}"
    for path in [own, *(school.fill(entry.path, "owner") for entry in SOCKETS)]:
        with undone():
            is_open, heard = listen(path, school.cookie_of("owner"))
        if path.startswith("/ws/challenges/"):
            assert is_open == (path == own), path
        told = giveaways_in(json.dumps(heard))
        # A round's scoreboard stays. It holds scores, and no program or world.
        assert told in ([], ['"stars"'] if path.startswith("/ws/rounds/") else []), path
