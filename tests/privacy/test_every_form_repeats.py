"""No form in the table of routes does its work twice, and none is shown without a key."""

import json
from http.cookies import SimpleCookie
from pathlib import Path

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from tests.privacy.table import ROUTES
from tests.privacy.test_routes import Changes
from tests.support.forms import post_forms

POSTS = [entry for entry in ROUTES if entry.method == "POST" and entry.who]
FORMS = [entry for entry in POSTS if not entry.path.startswith("/api/")]
CREATING = ("/visitors", "/guests", "/rounds", "/rematch", "/time", "/tournaments", "/publication")
CALLS = [entry for entry in POSTS if entry not in FORMS and entry.path.endswith(CREATING)]


@pytest.mark.parametrize("entry", FORMS + CALLS, ids=str)
def test_a_repeat_changes_nothing_and_is_answered_alike(school, entry):
    role = min(entry.who)
    path = school.fill(entry.path, role)
    body = {key: school.fill(value, role) for key, value in entry.body.items()}

    def send():
        # As when the first answer never arrives.
        school.client.cookies = SimpleCookie(school.cookie_of(role))
        if entry in CALLS:
            headers = {"Idempotency-Key": "k" * 32}
            return school.client.post(path, json.dumps(body), "application/json", headers=headers)
        fields = {
            key: SimpleUploadedFile("a.json", value) if isinstance(value, bytes) else value
            for key, value in body.items()
        }
        return school.client.post(path, fields | {"form_key": "k" * 32})

    first, changes = send(), Changes()
    with connection.execute_wrapper(changes):
        second = send()
    advice = "A view that changes something must redirect, or call repeats.note_effect."
    assert changes.tables <= {"accounts_sentform"}, advice
    assert first.status_code == second.status_code < 400
    assert first.get("Location") == second.get("Location")
    assert str(first.cookies.get("sessionid")) == str(second.cookies.get("sessionid"))


def test_every_template_s_form_has_the_tag_that_gives_it_a_key():
    root = Path(settings.CONFIG_DIR).parent
    templates = root.glob("*/templates/**/*.html")
    forms = [(path.name, form) for path in templates for form in post_forms(path.read_text())]
    assert len(forms) > 30
    # That one is posted to an LMS, which must not be given our token.
    assert [name for name, form in forms if "{% csrf_token %}" not in form] == ["picked.html"]
