"""Every text in every row of the table, replaced in turn by what breaks careless code."""

import re
from urllib.parse import quote

import pytest
from django.db import connection

from accounts.models import OneTimeLink, User
from challenges.models import Challenge, ChallengeVersion, Draft
from classrooms.models import Assignment, Classroom, Comment, Override
from tests.privacy.asking import text_of, undone
from tests.privacy.table import ROUTES
from versus.models import Entrant, Player, Tournament

pytestmark = [pytest.mark.slow, pytest.mark.both_databases]

MARKUP = "=1+1<b id=awkward>"
AWKWARD = [MARKUP, "a\0b", "a\ud800b", "9" * 30]
ROWS = [entry for entry in ROUTES if entry.who]


def as_strict_as_postgresql(execute, sql, parameters, *more):
    assert not any("\0" in each for each in parameters or () if isinstance(each, str)), sql
    assert "\\u0000" not in str(parameters) or "_text" in sql, sql
    return execute(sql, parameters, *more)


def spoiled(school, role, entry, text):
    path = school.fill(entry.path, role)
    body = {key: school.fill(value, role) for key, value in entry.body.items()}
    quoted = quote(text, safe="", errors="surrogatepass")
    # Django's converters let only digits into a number's place.
    for name in set(re.findall(r"\{(\w+)\}", entry.path)):
        if isinstance(school.names.get(name), str) or text.isdecimal():
            yield school.fill(entry.path, role, **{name: quoted}), body
    for value in re.finditer(r"(?<==)[^&]*", path):
        yield path[: value.start()] + quoted + path[value.end() :], body
    for key, value in body.items():
        if isinstance(value, str):
            yield path, body | {key: text}
        elif isinstance(value, int) and text.isdecimal():
            yield path, body | {key: int(text)}
        elif key == "program":
            first, *rest = value["nodes"]
            yield path, body | {key: {"nodes": [first | {"sourceBlockId": text}, *rest]}}
        elif key == "document":
            yield path, body | {key: value | {"title": text}}


@pytest.mark.parametrize("entry", ROWS, ids=str)
def test_awkward_text_is_text_or_a_clear_error(school, entry):
    # Only someone with no account is asked for a nickname.
    role = "nobody" if "nobody" in entry.who else min(entry.who - {"admin"} or entry.who)
    faults = []
    for text in AWKWARD:
        for path, body in spoiled(school, role, entry, text):
            with undone(), connection.execute_wrapper(as_strict_as_postgresql):
                answer = school.send(role, entry.method, path, body)
                if text == MARKUP and answer.status_code == 302:
                    answer = school.client.get(answer.url)
            if answer.status_code >= 500:
                faults.append(f"{path} with {text!r}: {answer.exc_info and answer.exc_info[1]!r}")
            elif "html" in answer.get("Content-Type", "") and "<b id=awkward" in text_of(answer):
                faults.append(f"{path} shows markup")
    assert not faults, ascii(faults)


def test_stored_markup_is_text_on_every_page(school):
    for model, fields in {
        User: ["name", "given_name", "family_name"],
        OneTimeLink: ["note"],
        Classroom: ["name"],
        Assignment: ["title", "instructions"],
        Override: ["note"],
        Comment: ["text"],
        Challenge: ["unit", "review_note"],
        ChallengeVersion: ["title"],
        Draft: ["title"],
        Player: ["nickname"],
        Entrant: ["nickname"],
        Tournament: ["title"],
    }.items():
        model.objects.update(**dict.fromkeys(fields, MARKUP))
    kinds = set()
    for entry in (each for each in ROWS if each.method == "GET" and "/api/" not in each.path):
        for role in entry.who & {"owner", "teacher", "host"} or entry.who:
            with undone():
                answer = school.ask(role, entry)
            kind, text = answer["Content-Type"].partition(";")[0], text_of(answer)
            assert answer.status_code < 400, entry
            assert kind == "application/json" or not unescaped(kind, text), entry
            kinds |= {kind} if "id=awkward" in text else set()
    assert kinds >= {"text/html", "text/csv"}


def unescaped(kind, text):
    body = text.partition("\n")[2]
    return re.search(r'(?m)(^|,)"?=1\+1', body) if kind == "text/csv" else "<b id=awkward" in body
