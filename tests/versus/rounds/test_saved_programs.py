"""The server enters what a player saved in time, with no help from their browser."""

import uuid
from itertools import count
from queue import SimpleQueue

import pytest

from accounts.personal_data import erase_person
from challenges.models import Attempt, Workspace
from challenges.workspaces.signals import edit_stored
from config.server.edge import holds_deadlines
from tests.support.programs import HAIRCUT, REFERENCE, STARTER, move, program
from tests.support.rounds import finish, pass_time, run_out, score_all, stored, submit
from versus.models import SavedProgram
from versus.rounds.closing import close_due_rounds
from versus.tasks import close_if_graded

WRITER, SEQUENCE = str(uuid.uuid4()), count(1)


def save(person, path, saved, slug=HAIRCUT, **more):
    sequence = next(SEQUENCE)
    block = {"type": "wait", "fields": {"MS": sequence}}
    body = {
        "person": str(person.user.id),
        "context": stored(path).context_key,
        "blocks": {"format": 1, "program": [block], "loose": []},
        "program": saved,
        "baseRevision": 0,
        "writer": WRITER,
        "sequence": sequence,
    }
    answer = person.api("PUT", f"challenges/{slug}/workspace", body | more)
    assert answer.status_code == 200, answer.content


def close(path):
    finish(path)
    score_all(path)
    close_due_rounds()
    assert stored(path).phase == "results"
    assert not SavedProgram.objects.exists()


def entered(person):
    return [one.program["nodes"] for one in person.user.attempts.order_by("submitted_at")]


def test_a_player_who_saved_and_left_is_scored(host, ada, running):
    save(ada, running, STARTER)
    save(ada, running, REFERENCE)
    # The server is down for an hour, and the round's timer with it.
    pass_time(running, 4200)
    close_due_rounds()
    assert stored(running).phase == "grading"
    close(running)
    first, second = host.api("GET", running).json()["standings"]
    assert (first["nickname"], first["score"]["final"]) == ("Ada", pytest.approx(100))
    assert (first["arrivedAfterMs"], second["group"]) == (600_000, "absent")
    assert entered(ada) == [REFERENCE["nodes"]]


@pytest.mark.parametrize("useless", [program(move("elbow", 999)), program(), None, {"nodes": [7]}])
def test_the_last_valid_program_counts(ada, running, useless):
    save(ada, running, STARTER)
    save(ada, running, useless)
    close(running)
    assert entered(ada) == [STARTER["nodes"]]


def test_nothing_saved_after_ones_own_deadline_counts(host, ada, ben, running):
    bens_place = ben.api("GET", running).json()["me"]["id"]
    host.api("POST", f"{running}/time", {"seconds": 60, "playerId": bens_place})
    save(ada, running, STARTER)
    pass_time(running, 630)
    for player in (ada, ben):
        save(player, running, REFERENCE, ageMs=120_000)
    run_out(running)
    save(ben, running, STARTER)
    close(running)
    save(ada, running, program(move("elbow", 10)))
    close(running)
    assert (entered(ada), entered(ben)) == ([STARTER["nodes"]], [REFERENCE["nodes"]])
    assert ben.user.workspaces.get().program["nodes"] == STARTER["nodes"]


def test_it_repeats_no_submission_and_loses_a_tie_to_one(host, ada, ben, running):
    for player in (ada, ben):
        save(player, running, REFERENCE)
    submit(ben, running, REFERENCE)
    close(running)
    rows = host.api("GET", running).json()["standings"]
    assert [(row["rank"], row["nickname"]) for row in rows] == [(1, "Ben"), (2, "Ada")]
    assert Attempt.objects.count() == 2


def test_a_worse_save_does_not_undo_a_better_submission(ada, running):
    submit(ada, running, REFERENCE)
    save(ada, running, STARTER)
    close(running)
    own = ada.api("GET", running).json()["me"]["standing"]
    assert own["score"]["final"] == pytest.approx(100)


def test_a_save_that_arrived_in_time_holds_the_close_and_counts_even_after_it(ada, running):
    assert holds_deadlines({"method": "PUT", "path": f"/api/v1/challenges/{HAIRCUT}/workspace"})
    save(ada, running, None)
    close(running)
    save(ada, running, STARTER)
    in_time = stored(running).closes_at
    edit_stored.send(Workspace, workspace=Workspace.objects.get(), arrived_at=in_time)
    close_due_rounds()
    assert entered(ada) == [STARTER["nodes"]]


def test_nothing_is_entered_for_the_host_the_removed_or_the_erased(host, ada, ben, running):
    for person in (host, ada, ben):
        save(person, running, STARTER)
    host.api("DELETE", f"{running}/players/{ada.api('GET', running).json()['me']['id']}")
    erase_person(ben.user)
    assert SavedProgram.objects.count() == 1
    close(running)
    assert not Attempt.objects.exists()


def test_a_cancelled_round_enters_nothing(host, ada, running):
    save(ada, running, STARTER)
    host.api("POST", f"{running}/cancel")
    close_due_rounds()
    assert (Attempt.objects.count(), SavedProgram.objects.count()) == (0, 0)


def test_the_last_score_closes_the_round_without_the_timer(
    ada, running, monkeypatch, django_capture_on_commit_callbacks
):
    sent = SimpleQueue()
    monkeypatch.setattr(close_if_graded, "apply_async", lambda codes, queue: sent.put(codes))
    submit(ada, running, REFERENCE)
    run_out(running)
    with django_capture_on_commit_callbacks(execute=True):
        score_all(running)
    close_if_graded(*sent.get(timeout=30))
    assert stored(running).phase == "results"
