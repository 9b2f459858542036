"""Editing and sharing a scheme, and its file."""

import json
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from classrooms.schemes.library import find_outline
from tests.support.forms import hidden_fields
from tests.support.people import make_person

LESSON = {"title": "New", "measure": "final", "pass_mark": "60", "due_after": "0"}


def entries(term, key=None):
    return find_outline(term.teacher, key or str(term.scheme.id)).entries


def lesson_url(term, position):
    return f"{term.url}lessons/{term.scheme.entries[position]['key']}/"


def upload(term, content):
    return term.client.post("/schemes/import/", {"file": SimpleUploadedFile("a.json", content)})


def test_lessons_are_added_moved_and_removed_even_from_a_stale_page(term, haircut):
    slug = haircut.challenge.slug
    term.client.post(f"{term.url}lessons/new/", LESSON | {"challenges": [slug], "same_day": "on"})
    term.client.post(f"{lesson_url(term, 0)}move/", {"action": "remove"})
    term.client.post(f"{lesson_url(term, 2)}move/", {"action": "earlier"})
    assert [entry.title for entry in entries(term)] == ["Three", "Talk", "New"]
    assert term.client.post(lesson_url(term, 0), LESSON).status_code == 404
    term.apply()
    assert term.times()["New"] == ("09-08 22:00", "09-09 21:59")
    assert term.first.assignments.get(title="New").measure == "final"


def test_a_stale_form_does_not_erase_a_newer_lesson(term):
    stale = hidden_fields(term.client.get(lesson_url(term, 0)).text, 'name="seen"')
    term.client.post(lesson_url(term, 0), LESSON)
    answer = term.client.post(lesson_url(term, 0), stale | LESSON | {"title": "Older"})
    assert "Someone changed this" in answer.text
    assert entries(term)[0].title == "New"


@pytest.mark.parametrize(
    ("sharing", "statuses"),
    [("private", [404, 404]), ("colleagues", [200, 404]), ("site", [200, 200])],
)
def test_sharing_lets_others_read_and_never_write(term, sharing, statuses):
    colleague, other = make_person("teacher", "Colleague"), make_person("teacher", "Other")
    term.first.teachers.add(colleague)
    term.client.post(term.url, {"title": "Autumn", "sharing": sharing})
    clients = [term.client_of(colleague), term.client_of(other)]
    assert [client.get(term.url).status_code for client in clients] == statuses
    assert [client.post(f"{term.url}delete/").status_code for client in clients] == [404, 404]


def test_a_class_outlasts_the_scheme_that_it_follows(term):
    term.apply()
    term.client.post(f"{term.url}delete/")
    assert not term.teacher.schemes.exists()
    assert "Bring string" in term.client.get(term.tab).text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_comes_back_whole(term, encoding):
    term.scheme.entries[1]["title"] = "Charla: 机器人"
    term.scheme.save()
    text = term.client.get(f"{term.url}export/").content.decode()
    key = upload(term, text.replace("\n", "\r\n").encode(encoding)).url.split("/")[-2]
    assert key != str(term.scheme.id)
    assert entries(term, key) == entries(term)


def scheme_with(**lesson):
    lessons = [{"title": "A"}, {"title": "B"} | lesson]
    return json.dumps({"kind": "rigroom-scheme", "format": 1, "title": "T", "lessons": lessons})


def test_a_challenge_from_another_site_is_named_and_kept(term):
    page = upload(term, scheme_with(challenges=["elsewhere"]).encode()).url
    assert "left out of assignments: elsewhere" in term.client.get(page).text
    scheme = term.teacher.schemes.get(title="T")
    term.client.post(f"{page}lessons/{scheme.entries[1]['key']}/", LESSON)
    edited = entries(term, str(scheme.id))[1]
    assert (edited.title, edited.challenges) == ("New", ["elsewhere"])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("title,week", "This is not JSON"),
        ('{"format": 1, "rig": "arm"}', "not a scheme's file"),
        ('{"kind": "rigroom-scheme", "format": 2}', "newer Rigroom"),
        (scheme_with(title=" "), "Lesson 2: “title” is missing."),
        (scheme_with(title="x" * 101), "Lesson 2: “title” is too long: the limit is 100."),
        (scheme_with(title="a\0"), "Lesson 2: “title” cannot be"),
        (scheme_with(note="\ud800"), "Lesson 2: “note” cannot be"),
        (scheme_with(dueAfter="1"), "“dueAfter” must be a whole number"),
        (scheme_with(dueAfter=-1), "“dueAfter” cannot be -1."),
        (scheme_with(due=1), 'Lesson 2: "due" is not something'),
        (scheme_with(settings={"classroom_id": 1}), '"classroom_id" is not something'),
        (scheme_with(settings={"pass_mark": 101}), "“pass_mark” cannot be 101."),
        (scheme_with(settings={"pass_mark": float("nan")}), "“pass_mark” cannot be NaN."),
        (scheme_with(settings={"pass_mark": None}), "“pass_mark” cannot be null."),
        (scheme_with(settings={"has_aids": "False"}), "“has_aids” cannot be"),
        (scheme_with(settings={"measure": ["gain"]}), "“measure” cannot be"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(term, text, said):
    answer = upload(term, text.encode())
    assert answer.status_code == 400
    assert said in unescape(answer.text)
    assert term.teacher.schemes.count() == 1
