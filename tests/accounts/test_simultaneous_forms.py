"""One form, arriving several times at once at a real server."""

import re
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import httpx
import pytest

from tests.services.served import served
from tests.support.clients import Client
from tests.support.forms import hidden_fields
from tests.support.people import seed_class, signed_in_client
from tests.support.programs import HAIRCUT

AT_ONCE = 6
ASSIGNMENT = {"title": "Once", "measure": "progress", "pass_mark": "50", "challenges": HAIRCUT}
HOSTING = {"nickname": "Kim", "minutes": "5", "ranking": "score", "challenge": HAIRCUT}
ADA = {"given_name": "Ada", "family_name": "Lovell"}


def together(browser, path, forms):
    """Returns each answer, with the id of whoever it leaves signed in."""
    start = Barrier(len(forms))

    def send(form):
        options = {"base_url": browser.base_url, "trust_env": False, "timeout": 60}
        with httpx.Client(cookies=httpx.Cookies(browser.cookies), **options) as copy:
            start.wait()
            answer = copy.post(path, data=form)
            return answer, (copy.get("/api/v1/me").json()["user"] or {}).get("id")

    with ThreadPoolExecutor(len(forms)) as threads:
        return list(threads.map(send, forms))


def form_at(browser, path, holding):
    return hidden_fields(browser.get(path).text, holding)


def check_forms_at_once(server):
    room = seed_class(server)
    teacher, home = signed_in_client(server, room["teacher"]), f"/classes/{room['id']}"
    code = re.search(r'class="code">(\w+)<', teacher.get(f"{home}/students/").text)[1]
    door = f"/sign-in/{code}/new/"
    for browser, path, holding, typed in [
        (teacher, f"{home}/assignments/new/", "pass_mark", ASSIGNMENT),
        (Client(server.url), door, "given_name", ADA),
        (Client(server.url), "/rounds/new/", "nickname", HOSTING),
    ]:
        sent = together(browser, path, [form_at(browser, path, holding) | typed] * AT_ONCE)
        [(status, _, _, person)] = {
            (answer.status_code, answer.headers.get("Location"), answer.text, person)
            for answer, person in sent
        }
        assert (status, bool(person)) == (200 if path == door else 302, True)

    # Two tabs have two keys, and the second is asked whether it is someone else.
    browser = Client(server.url)
    tabs = [form_at(browser, door, "given_name") | {"given_name": "Bo"} for _ in range(AT_ONCE)]
    assert sum("You are in!" in answer.text for answer, _ in together(browser, door, tabs)) == 1
    counts = server.python(f"""
        room = Classroom.objects.get(id={room["id"]})
        print([room.assignments.count(), room.enrolments.count()])
    """)
    assert counts == [1, 2]


def test_on_sqlite(server):
    check_forms_at_once(server)


@pytest.mark.slow
def test_on_postgresql(tmp_path):
    with served(tmp_path) as server:
        check_forms_at_once(server)
