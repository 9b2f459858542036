import re

import pytest
from django.db import connection
from django.urls import URLResolver, get_resolver, resolve

from config.api import api
from tests.privacy.asking import leaks, row, text_of, undone
from tests.privacy.roles import EVERYONE, GUESTS, NAMELESS
from tests.privacy.table import ROUTES
from tests.privacy.world import MARKERS

METHODS = {"GET", "POST", "PUT", "PATCH", "DELETE"}
# 409 is for the right person at the wrong time, and for a save that names someone else.
REFUSALS = {401, 403, 404, 409}


def verdict(answer):
    if answer.status_code in REFUSALS or answer.get("Location", "").startswith("/sign-in/?next="):
        return "refused"
    if answer.status_code >= 400 or 'class="errorlist' in text_of(answer):
        return f"failed with {answer.status_code}"
    return "served"


@pytest.mark.parametrize("entry", ROUTES, ids=str)
def test_a_route_serves_its_roles_alone(school, entry):
    faults = []
    for role in sorted(EVERYONE):
        with undone():
            changes = Changes()
            with connection.execute_wrapper(changes):
                answer = school.ask(role, entry)
        if role in NAMELESS | GUESTS:
            # They become a visitor, or take a nickname, on their way to the door.
            changes.tables.discard("accounts_user")
        expected = "served" if role in entry.who else "refused"
        if (found := verdict(answer)) != expected:
            faults.append(f"{role} was {found} ({answer.status_code})")
        elif found == "refused" and changes.tables:
            faults.append(f"{role} was refused, yet wrote to {changes.tables}")
        # Whoever typed a marker may be told it back.
        typed = str(entry).lower()
        faults += [f"{role} saw {m}" for m in leaks(role, text_of(answer)) if m not in typed]
    assert not faults, "; ".join(faults)


class Changes:
    """Notes the tables written to, apart from those that only keep track of who is asking."""

    BOOKKEEPING = {"django_session", "accounts_throttle"}

    def __init__(self):
        self.tables = set()

    def __call__(self, execute, sql, *more):
        written = re.findall(r'^(?:INSERT INTO|UPDATE|DELETE FROM) "(\w+)"', sql)
        self.tables |= set(written) - self.BOOKKEEPING
        return execute(sql, *more)


@pytest.mark.parametrize("marker", [marker for marker, (_, page) in MARKERS.items() if page])
def test_a_marker_is_there_to_be_found(school, marker):
    who, page = MARKERS[marker]
    assert any(marker in text_of(school.ask(role, row(f"GET {page}", who))) for role in who)


@pytest.mark.parametrize("name", ["lobby", "live"])
def test_a_round_s_code_alone_tells_no_name_and_no_challenge(school, name):
    view = school.ask("guest", row(f"GET /api/v1/rounds/{{{name}}}", None)).json()
    assert (view["players"], view["challengeTitle"], view["me"]) == ([], None, None)


@pytest.mark.parametrize(
    ("kind", "body"),
    [("rounds", {"durationS": 60, "pullInClass": True}), ("tournaments", {"format": "swiss"})],
)
def test_a_class_is_pulled_in_without_its_family_names(school, kind, body):
    opened = school.people["teacher"].api("POST", kind, body | {"classId": school.names["room"]})
    # A lobby names those who have come.
    school.people["classmate"].api("POST", f"{kind}/{opened.json()['code']}/join")
    seen = text_of(school.people["guest"].api("POST", f"{kind}/{opened.json()['code']}/join"))
    assert "Ben Z." in seen
    assert not leaks("guest", seen)


def routes_in(patterns, before=""):
    for pattern in patterns:
        route = before + str(pattern.pattern).removeprefix("^")
        if isinstance(pattern, URLResolver):
            yield from routes_in(pattern.url_patterns, route)
        else:
            yield route


def shape(route):
    return re.sub(r"<[^>]+>|\{[^}]+\}", "*", route.strip("^/"))


def test_every_route_and_method_has_a_row(school):
    listed, samples = set(), {}
    for entry in ROUTES:
        path = school.fill(entry.path, "admin").partition("?")[0]
        route = shape(resolve(path).route)
        listed.add((entry.method, route))
        samples[route] = path
    routes = {shape(route) for route in routes_in(get_resolver().url_patterns)}
    missing = routes - set(samples)
    for path, operations in api.get_openapi_schema()["paths"].items():
        missing |= {f"{m} {path}" for m in operations if (m.upper(), shape(path)) not in listed}
    for route, path in samples.items():
        for method in METHODS if not route.startswith("api/") else ():
            if (method, route) not in listed:
                with undone():
                    if school.send("teacher", method, path, {}).status_code != 405:
                        missing.add(f"{method} {route}")
    assert not missing, f"Add a row to tests/privacy/table.py for: {sorted(missing)}"
