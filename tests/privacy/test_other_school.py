"""Every route and socket, asked by the teacher, student and administrator of another school.

Each is held to what the table gives their like in the first school who has no tie to the class,
less all that is that school's alone.
"""

import json
import re

import pytest
from django.db import connection

from accounts.models import AuditEntry
from tests.privacy.asking import leaks, text_of, undone
from tests.privacy.roles import ADMIN, FAR, TEACHERS
from tests.privacy.table import ROUTES, SOCKETS
from tests.privacy.test_routes import Changes, verdict
from tests.privacy.test_sockets import _stay_in_the_transaction, listen  # noqa: F401 (fixture)

LIKE = {"far_student": "stranger", "far_teacher": "other_teacher", "far_admin": "other_teacher"}
# Open to anyone of the first school, or to anyone with no account who has the code.
FIRST_SCHOOL_S = re.compile(
    r"zforall|\{scheme_for_all\}|POST \S+/join/?$|POST /(rounds|tournaments)/\{"
    # The second school has no provider of its own to change.
    r"|POST \S+/openid/other/|/openid/other/remove/"
)
SERVER_S = re.compile(r"/administration/(schools|settings|sign-in/lms/key)/")
THE_CATALOGUE_S = {"Zreference-open", "Znote-open", "Line 2 leaves out exactly 5"}
# What the first school's people put in their names, besides the markers.
NAMES = re.compile(r"z(co_teacher|other_teacher|admin)@|Leaver|Dot Waiting|Cy Z")


def is_for(role, entry):
    if FIRST_SCHOOL_S.search(str(entry)):
        return False
    if entry.who == ADMIN and entry.path.startswith("/administration/"):
        # No address names a school, so one with no id in it is about their own.
        return role == "far_admin" and "{" not in entry.path and not SERVER_S.match(entry.path)
    return LIKE[role] in entry.who


def seen(role, entry, text):
    known = THE_CATALOGUE_S if role != "far_student" else set()
    found = [*leaks(role, text), *(name[0] for name in NAMES.finditer(text))]
    return [each for each in found if each not in known and each.lower() not in str(entry).lower()]


# The administrator can do all that the teacher can, and is the one to ask on every change.
@pytest.mark.parametrize(
    "role",
    [
        pytest.param(role, marks=[] if role == "far_admin" else pytest.mark.slow)
        for role in sorted(FAR)
    ],
)
def test_no_route_gives_them_the_first_school(school, role):
    faults = []
    for entry in ROUTES:
        with undone(), connection.execute_wrapper(changes := Changes()):
            answer = school.ask(role, entry)
            found, text = verdict(answer), text_of(answer)
        # They are the second school's own, which the table refuses to the first.
        if "{far_teacher}" in entry.path or "{far_invitation}" in entry.path:
            is_theirs = role == "far_admin" and "/delete/" not in entry.path
            expected = "served" if is_theirs else "refused"
        else:
            expected = "served" if is_for(role, entry) else "refused"
        if found != expected:
            faults.append(f"{entry} was {found} ({answer.status_code})")
        elif found == "refused" and changes.tables:
            faults.append(f"{entry} was refused, yet wrote to {changes.tables}")
        faults += [f"{entry} showed {marker}" for marker in seen(role, entry, text)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("role", sorted(FAR))
def test_no_socket_does(school, role):
    for entry in SOCKETS:
        with undone():
            is_open, heard = listen(school.fill(entry.path, role), school.cookie_of(role))
        assert is_open == is_for(role, entry), entry
        assert not seen(role, entry, json.dumps(heard)), entry


def test_another_school_s_address_is_answered_like_an_unknown_one(school):
    def answer_to(email):
        path = school.fill("/classes/{room}/settings/teachers/", "teacher")
        text = school.send("teacher", "POST", path, {"email": email}).text
        return re.findall(r'class="errorlist.*?</ul>', text)

    assert answer_to("zfar_teacher@example.org") == answer_to("nobody@example.org") != []


def test_every_file_of_a_class_that_a_teacher_downloads_is_in_the_audit_log(school):
    exports, files = AuditEntry.objects.filter(action="export.download"), 0
    for entry in ROUTES:
        if entry.who == TEACHERS and re.search(r"/classes/.*(export|csv|xlsx)", entry.path):
            before = exports.count()
            is_file = "attachment" in school.ask("teacher", entry).get("Content-Disposition", "")
            assert exports.count() == before + is_file, entry
            files += is_file
    assert files >= 6
