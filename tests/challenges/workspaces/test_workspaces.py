import uuid
from datetime import timedelta
from itertools import pairwise

import pytest
from django.db import OperationalError, connection
from django.test import Client
from django.utils import timezone

from accounts.personal_data import export_person
from challenges import contexts
from challenges.catalogue.entries import publish
from challenges.catalogue.shipped_files import shipped_document
from challenges.models import Workspace
from challenges.workspaces import history
from challenges.workspaces.signals import workspace_saved
from tests.support.people import make_person
from tests.support.programs import HAIRCUT

URL = f"/api/v1/challenges/{HAIRCUT}/workspace"


def blocks(mark, count=1):
    return {"format": 1, "program": [{"type": "wait", "fields": {"ms": mark}}] * count, "loose": []}


class Tab:
    def __init__(self, user):
        self.user, self.client = user, Client()
        self.client.force_login(user)
        self.writer, self.sequence, self.revision = str(uuid.uuid4()), 0, 0

    def send(self, method, path="", **body):
        body = {"person": str(self.user.id), "baseRevision": self.revision} | body
        return getattr(self.client, method)(URL + path, body, content_type="application/json")

    def put(self, mark, **more):
        self.sequence += 1
        edit = {"blocks": blocks(mark), "writer": self.writer, "sequence": self.sequence}
        return self.send("put", **edit | more)

    def save(self, mark, **more):
        answer = self.put(mark, **more).json()
        self.revision = answer["revision"]
        return answer["outcome"]

    def latest(self, **query):
        saved = self.client.get(URL, query).json()["blocks"]
        return saved and saved["program"][0]["fields"]["ms"]

    def copies(self, kind):
        listed = self.client.get(f"{URL}/copies").json()["items"]
        opened = (self.client.get(f"/api/v1/workspace-copies/{c['id']}").json() for c in listed)
        return [c["blocks"]["program"][0]["fields"]["ms"] for c in opened if c["kind"] == kind]


@pytest.fixture
def tab(haircut):
    return Tab(make_person("student", "Ana"))


def test_odd_blocks_are_kept_as_they_are_and_outlive_a_new_version(tab, haircut):
    tab.save("not a number \0 \ud800")
    publish(haircut.challenge, shipped_document(HAIRCUT) | {"title": "Again"})
    assert tab.latest(version=2) == "not a number \0 \ud800"
    assert export_person(tab.user)["workspaces"][0]["blocks"] == blocks("not a number \0 \ud800")


def test_a_conflict_keeps_both_and_a_late_edit_gives_way(tab):
    second, closed = Tab(tab.user), Tab(tab.user)
    assert (tab.save("a"), second.save("b")) == ("saved", "conflict")
    assert closed.save("c", isLate=True) == "set-aside"
    assert closed.save("c", isLate=True, sequence=1) == "set-aside"
    assert (tab.latest(), tab.copies("conflict")) == ("b", ["c", "a"])


def test_retries_and_stragglers_are_no_conflict(tab):
    tab.put("a")
    assert tab.save("a", sequence=1) == "saved"
    tab.put("b", sequence=2)
    assert tab.save("c", sequence=3) == "saved"
    assert tab.save("b", sequence=2) == "saved"
    assert tab.latest() == "c"
    Tab(tab.user).save("d", baseRevision=tab.revision)
    tab.put("c", sequence=3)
    assert (tab.latest(), tab.copies("conflict")) == ("d", [])


def test_a_save_never_lands_in_someone_elses_work(tab):
    tab.client.force_login(make_person("student", "Ben"))
    assert tab.put("a").json()["errors"][0]["code"] == "person-changed"
    tab.client.logout()
    assert tab.put("a").status_code == 401
    assert not Workspace.objects.exists()


def test_the_context_says_who_may_watch_and_closing_it_loses_no_edit(tab, monkeypatch):
    teacher = Tab(make_person("teacher"))

    class Lesson(contexts.Practice):
        key = "lesson"

        def may_watch(self, viewer, owner):
            return viewer == teacher.user

    monkeypatch.setitem(contexts._finders, "lesson", lambda _identifier: Lesson())
    tab.save("practice")
    tab.save("lesson", context="lesson")
    assert teacher.latest(context="lesson", owner=tab.user.id) == "lesson"
    assert teacher.client.get(URL, {"owner": tab.user.id}).status_code == 404
    monkeypatch.setattr(Lesson, "may_open", lambda *_: False)
    assert tab.save("last", context="lesson") == "saved"
    assert teacher.put("new", context="lesson").status_code == 404
    assert tab.latest() == "practice"


@pytest.mark.parametrize(
    ("bad", "code"),
    [
        ({}, "bad-blocks"),
        (blocks(None), "bad-blocks"),
        (blocks(1) | {"extra": float("nan")}, "bad-blocks"),
        (blocks("x" * 600_000), "too-large"),
    ],
)
def test_what_could_not_be_opened_replaces_nothing(tab, bad, code):
    tab.save("a")
    assert tab.put("b", blocks=bad).json()["errors"][0]["code"] == code
    assert tab.latest() == "a"


def test_a_full_database_is_named_and_changes_nothing(tab):
    tab.save("a")

    def full(execute, sql, *rest):
        if sql.startswith('UPDATE "challenges_workspace"'):
            raise OperationalError("database or disk is full")
        return execute(sql, *rest)

    with connection.execute_wrapper(full):
        assert tab.put("b").status_code == 507
    assert (tab.latest(), tab.copies("history")) == ("a", [])


def test_a_save_is_announced_once_it_is_stored(tab, django_capture_on_commit_callbacks):
    heard = []

    def hear(workspace, **_):
        heard.append(workspace.program)

    workspace_saved.connect(hear)
    with django_capture_on_commit_callbacks(execute=True):
        tab.save("a", program={"nodes": [], "score": 100})
        assert heard == []
    workspace_saved.disconnect(hear)
    assert heard == [{"nodes": []}]


def test_history_keeps_what_a_restore_or_a_large_deletion_replaces(tab):
    for mark in "abc":
        tab.save(mark)
    tab.save("d", isFreshStart=True, blocks=blocks("d", 9))
    tab.save("e")
    assert tab.copies("history") == ["d", "c", "a"]


def test_history_is_bounded_and_thinner_with_age(tab, monkeypatch):
    start = timezone.now()
    for minute in range(120):
        monkeypatch.setattr(timezone, "now", lambda m=minute: start + timedelta(minutes=m))
        tab.save(minute, blocks=blocks(minute, 2 if minute == 7 else 1))
    kept = tab.copies("history")
    gaps = [newer - older for newer, older in pairwise(kept)]
    assert len(kept) == history.MAX_HISTORY
    assert kept[:10] == list(range(118, 108, -1))
    assert {0, 7} <= set(kept)
    assert sum(gaps[:15]) < sum(gaps[-15:]) / 3
    assert max(gaps) <= 15


def test_named_copies_are_limited_private_and_never_written_over(tab):
    def name(text, mark="a"):
        return tab.send("post", "/copies", name=text, blocks=blocks(mark))

    assert [name(text).status_code for text in ("one", "one", " ", "\0")] == [200, 200, 422, 422]
    assert name("one", "b").json()["errors"][0]["code"] == "name-taken"
    for number in range(19):
        copy = name(f"copy {number}").json()["items"][0]
    assert name("more").json()["errors"][0]["code"] == "too-many-copies"
    address = f"/api/v1/workspace-copies/{copy['id']}"
    other = Tab(make_person("student")).client
    assert (other.get(address).status_code, other.delete(address).status_code) == (404, 404)
    assert tab.client.delete(address).status_code == 204
    assert name("more").status_code == 200


def test_blocks_that_will_not_open_are_set_aside_whole(tab):
    tab.save("a")
    tab.send("post", "/set-aside", baseRevision=0)
    assert tab.latest() == "a"
    tab.send("post", "/set-aside")
    assert (tab.latest(), tab.copies("named")) == (None, ["a"])


@pytest.mark.parametrize(
    ("own", "answer", "latest", "copies"),
    [(None, "keep", "theirs", []), ("own", "keep", "own", ["theirs"]), (None, "leave", None, [])],
)
def test_a_visitors_work_is_offered_and_overwrites_nothing(tab, own, answer, latest, copies):
    visitor = Tab(make_person("visitor"))
    visitor.save("theirs")
    if own:
        tab.save(own)
    session = tab.client.session
    session["previous_visitor"] = str(visitor.user.id)
    session.save()
    assert "Was it you?" in tab.client.get("/").text
    assert tab.latest() == own
    tab.client.post("/visitor-work/", {"answer": answer})
    assert (tab.latest(), tab.copies("visitor")) == (latest, copies)
    assert visitor.latest() == (None if answer == "keep" else "theirs")
    assert "Was it you?" not in tab.client.get("/").text


@pytest.mark.parametrize("is_late", [False, True])
@pytest.mark.parametrize("arrivals", [("earlier", "later"), ("later", "earlier")])
def test_of_two_offline_edits_the_later_wins_whichever_arrives_first(tab, arrivals, is_late):
    ages = {"earlier": 120_000, "later": 60_000}
    for mark in arrivals:
        Tab(tab.user).save(mark, ageMs=ages[mark], isLate=is_late)
    assert (tab.latest(), tab.copies("conflict")) == ("later", ["earlier"])
