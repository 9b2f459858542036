"""Rounds for tests: through Django's test client, or on a real server."""

import uuid
from datetime import timedelta

from django import test
from django.db.models import F
from django.utils import timezone

from tests.support import clients
from tests.support.people import make_person
from tests.support.processes import wait_until
from tests.support.programs import HAIRCUT


class Person:
    """Someone signed in to Django's test client."""

    def __init__(self, name, role="guest", user=None):
        self.user = user or make_person(role, name)
        self.client = test.Client()
        self.client.force_login(self.user)

    def api(self, method, path, body=None):
        send = getattr(self.client, method.lower())
        return send(f"/api/v1/{path}", body or {}, content_type="application/json")


def host_round(host, *players, **options):
    """Returns the path of the round's routes. Works with either kind of client."""
    answer = host.api("POST", "rounds", {"challenge": HAIRCUT, "durationS": 600} | options)
    assert answer.status_code == 200, answer.content
    path = f"rounds/{answer.json()['code']}"
    for player in players:
        assert player.api("POST", f"{path}/join").status_code == 200
    return path


def submit(player, path, program, **more):
    body = {"id": str(uuid.uuid4()), "program": program} | more
    return player.api("POST", f"{path}/submissions", body)


def error_of(answer):
    return answer.status_code, answer.json()["errors"][0]["code"]


def guest(url, nickname):
    client = clients.Client(url)
    client.api("POST", "guests", {"nickname": nickname}).raise_for_status()
    return client


def stored(path):
    from versus.models import Round

    return Round.objects.get(code=path.removeprefix("rounds/"))


def pass_time(path, seconds):
    """Moves everything that has happened in the round into the past."""
    from versus.rounds.standings import attempts_in

    round_, back = stored(path), timedelta(seconds=seconds)
    round_.starts_at -= back
    round_.closes_at -= back
    round_.save()
    attempts_in(round_).update(submitted_at=F("submitted_at") - back)


def begin(host, path):
    assert host.api("POST", f"{path}/start").status_code == 200
    pass_time(path, 3)


def run_out(path):
    pass_time(path, (stored(path).last_deadline - timezone.now()).total_seconds() + 0.001)


def score_all(path):
    from challenges.attempts.judging import judge
    from versus.rounds.standings import attempts_in

    for attempt in attempts_in(stored(path)):
        judge(str(attempt.id))


def finish(path):
    from versus.rounds.closing import close_due_rounds

    run_out(path)
    score_all(path)
    close_due_rounds()


def wait_for_phase(client, path, phase):
    """On a real server. Returns the round as the client then sees it."""
    wait_until(lambda: client.api("GET", path).json()["phase"] == phase, phase, timeout=90)
    return client.api("GET", path).json()
