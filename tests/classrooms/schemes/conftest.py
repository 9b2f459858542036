from types import SimpleNamespace

import pytest
from django.test import Client

from tests.support.forms import hidden_fields
from tests.support.people import make_class, make_person


def client_of(user):
    client = Client()
    client.force_login(user)
    return client


def previewed(client, path, **fields):
    """What a browser would send on confirming the preview."""
    page = client.post(path, fields).text
    return (
        fields
        | hidden_fields(page, 'name="previewed"')
        | {"holidays": fields.get("holidays", []), "confirm": ""}
    )


@pytest.fixture
def term(haircut):
    """Two classes, and a scheme of three lessons whose second sets no assignment."""
    from classrooms.schemes.document import Entry
    from classrooms.schemes.library import make_scheme

    teacher = make_person("teacher", "Sample Teacher")
    first, second = make_class(teacher, ["Ada"]), make_class(teacher, name="8C")
    first.time_zone = "Europe/Berlin"
    first.save()
    work = {"challenges": [haircut.challenge.slug], "due_after": 1}
    entries = [
        Entry(title="One", settings={"measure": "gain", "pass_mark": 70}, **work),
        Entry(title="Talk", note="Bring string"),
        Entry(title="Three", **work),
    ]
    scheme, client = make_scheme(teacher, "Autumn", entries), client_of(teacher)

    def confirm(path, **fields):
        answer = client.post(path, previewed(client, path, **fields))
        assert answer.status_code == 302, answer.text
        return answer

    def apply(**fields):
        """Mondays from 2 September 2030."""
        fields = {"starts_on": "2030-09-01", f"days_{first.id}": [0]} | fields
        return confirm(f"/schemes/{scheme.id}/apply/", **fields)

    def times(classroom=first):
        return {
            row.title: tuple(at and f"{at:%m-%d %H:%M}" for at in (row.opens_at, row.due_at))
            for row in classroom.assignments.all()
        }

    return SimpleNamespace(
        teacher=teacher,
        first=first,
        second=second,
        ada=first.enrolments.get().student,
        scheme=scheme,
        url=f"/schemes/{scheme.id}/",
        tab=f"/classes/{first.id}/scheme/",
        client=client,
        client_of=client_of,
        previewed=lambda path, **fields: previewed(client, path, **fields),
        confirm=confirm,
        apply=apply,
        times=times,
    )
