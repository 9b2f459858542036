"""`rigroom restore --replace` while people are working."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from zipfile import ZipFile

import pytest
from websockets.exceptions import ConnectionClosed

from tests.services.stack import Stack
from tests.support.clients import Client
from tests.support.lesson import seed_lesson
from tests.support.people import signed_in_client
from tests.support.processes import rigroom, wait_until
from tests.support.programs import HAIRCUT, STARTER
from tests.support.restoring import restore_held_after
from tests.support.server import Server

pytestmark = pytest.mark.slow


@pytest.fixture(params=["embedded", "served"])
def site(request, tmp_path):
    server = Server(tmp_path)
    if request.param == "embedded":
        with server:
            yield server
    else:
        with Stack(tmp_path) as stack:
            stack.start_storage()
            stack.start_worker()
            stack.start_beat()
            server.url, server.env = stack.start_web().url, stack.env
            yield server
    for log in tmp_path.glob("*.log"):
        assert "Traceback" not in log.read_text(), log.read_text()
        assert "WritesPaused" not in log.read_text(), log.read_text()


def attempts_in(backup):
    with ZipFile(backup) as archive:
        return {json.loads(row)["id"] for row in archive.open("challenges_attempt.jsonl")}


def backed_up(site, path):
    rigroom("backup", path, env=site.env)
    return path


def test_whatever_was_accepted_is_in_the_database_or_the_safety_backup(site, tmp_path):
    clients = [Client(site.url).as_visitor() for _ in range(24)]
    backup, is_over = backed_up(site, tmp_path / "backup.zip"), threading.Event()

    def keep_submitting(clients):
        answers = []
        while not is_over.wait(0.02):
            answers.append(clients[len(answers) % len(clients)].submit(STARTER))
        return answers

    with ThreadPoolExecutor() as pool:
        crowds = [pool.submit(keep_submitting, clients[n::3]) for n in range(3)]
        try:
            rigroom("restore", backup, "--replace", env=site.env)
        finally:
            is_over.set()
    answers = [answer for crowd in crowds for answer in crowd.result()]

    assert {answer.status_code for answer in answers} - {429} == {202, 503}
    accepted = {answer.json()["id"] for answer in answers if answer.status_code == 202}
    [safety] = Path(site.env["RIGROOM_DATA_DIR"]).glob("backups/*before-restore.zip")
    assert accepted == attempts_in(safety) | attempts_in(backed_up(site, tmp_path / "after.zip"))


def test_writes_are_told_to_try_again_until_the_restore_ends_or_is_killed(site, tmp_path):
    lesson = seed_lesson(site, ["Ana"])
    student = signed_in_client(site, lesson["students"][0])
    visitor = Client(site.url).as_visitor()
    backup = backed_up(site, tmp_path / "backup.zip")
    later = visitor.submit(STARTER).json()["id"]

    with restore_held_after("replace_rows", backup, site.env) as restore:
        for refused in (visitor.submit(STARTER), Client(site.url).api("POST", "visitors")):
            assert (refused.status_code, refused.headers["Retry-After"]) == (503, "1")
            assert refused.json()["errors"][0]["code"] == "restoring"
        assert visitor.api("GET", f"attempts/{later}").status_code == 200
        with visitor.socket() as bench:
            bench.send("test", program=STARTER)
            bench.next("state", state="completed")
        with student.socket(lesson["bench"]) as bench, pytest.raises(ConnectionClosed) as closed:
            bench.next("nothing")
        assert closed.value.rcvd.code == 4503
        restore.kill()
    wait_until(lambda: visitor.submit(STARTER).status_code == 202, "writes after the kill")
    assert visitor.api("GET", f"attempts/{later}").status_code == 200

    with restore_held_after("write_safety_backup", backup, site.env) as restore:
        assert visitor.submit(STARTER).status_code == 503
        restore.finish()
    assert visitor.api("GET", f"challenges/{HAIRCUT}/attempts").json()["items"] == []
    new = visitor.submit(STARTER).json()["id"]
    wait_until(lambda: visitor.api("GET", f"attempts/{new}").json()["result"], "a score")
