import uuid
from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.personal_data import erase_person
from challenges.models import Attempt
from common import arrival
from tests.support.programs import INTO_THE_HEAD, REFERENCE, STARTER, move, program, wait
from tests.support.rounds import Person, error_of, finish, run_out, score_all, stored, submit
from versus.models import WebProcess
from versus.rounds import watermark
from versus.rounds.closing import close_due_rounds, close_if_graded
from versus.rounds.context import submit_to_round
from versus.rounds.signals import round_ended


def standings(person, path):
    return person.api("GET", path).json()["standings"]


def phase_after_sweep(path):
    close_due_rounds()
    return stored(path).phase


def test_the_best_counts_and_each_kind_of_result_has_its_place(host, ada, ben, running):
    cy, *absent = others = [Person(name) for name in ("Cy", "Dee", "Eli")]
    for person in others:
        person.api("POST", f"{running}/join")
    submit(cy, running, program(wait(0)))
    submit(ada, running, STARTER)
    for tried in (STARTER, REFERENCE, INTO_THE_HEAD):
        submit(ben, running, tried)
    finish(running)
    rows = standings(absent[0], running)
    assert [(row["rank"], row["nickname"], row["group"]) for row in rows] == [
        (1, "Ben", "finished"),
        (2, "Ada", "finished"),
        (3, "Cy", "other"),
        (4, "Dee", "absent"),
        (4, "Eli", "absent"),
    ]
    assert rows[0]["score"]["final"] == pytest.approx(100)
    assert rows[3]["score"] is None


def test_a_forged_score_block_count_or_time_changes_nothing(host, ada, ben, running):
    lies = {"score": {"final": 100}, "sourceBlockCount": 1, "submittedAt": "2000-01-01T00:00:00Z"}
    submit(ada, running, STARTER)
    assert submit(ben, running, STARTER | lies, **lies).status_code == 202
    finish(running)
    honest, forger = standings(host, running)
    assert (honest["nickname"], forger["nickname"], forger["rank"]) == ("Ada", "Ben", 2)
    assert forger["score"] == honest["score"]
    assert forger["score"]["final"] < 100


def test_an_invalid_program_is_refused_with_its_errors(ada, running):
    answer = submit(ada, running, program(move("elbow", 999)))
    assert answer.status_code == 422
    assert answer.json()["errors"][0]["sourceBlockId"] == "b1"
    assert not Attempt.objects.exists()


def test_a_retry_counts_once_and_is_still_acknowledged_after_the_end(ada, running):
    sent = submit(ada, running, STARTER).json()["id"]
    assert submit(ada, running, REFERENCE, id=sent).status_code == 202
    finish(running)
    assert submit(ada, running, STARTER, id=sent).status_code == 202
    assert error_of(submit(ada, running, REFERENCE)) == (409, "late")
    assert Attempt.objects.get().program["nodes"] == STARTER["nodes"]


def test_anothers_id_neither_reads_nor_overwrites(host, ada, ben, running):
    sent = submit(ada, running, REFERENCE).json()["id"]
    score_all(running)
    taken = submit(ben, running, STARTER, id=sent)
    assert error_of(taken) == (409, "id-taken")
    assert list(taken.json()) == ["errors"]
    assert [p.api("GET", f"attempts/{sent}").status_code for p in (ada, ben, host)] == [
        200,
        404,
        404,
    ]
    attempt = Attempt.objects.get()
    assert (attempt.owner, attempt.program["nodes"]) == (ada.user, REFERENCE["nodes"])


def test_a_submission_that_names_its_person_is_nobody_elses(ada, ben, running):
    adas = {"person": str(ada.user.id)}
    assert error_of(submit(ben, running, STARTER, **adas)) == (409, "person-changed")
    ben.client.logout()
    assert submit(ben, running, STARTER, **adas).status_code == 401
    assert not Attempt.objects.exists()
    assert submit(ada, running, STARTER, **adas).status_code == 202
    assert Attempt.objects.get().owner == ada.user


def test_the_challenges_own_route_obeys_the_round(host, ada, running):
    def send(person):
        body = {"id": str(uuid.uuid4()), "program": STARTER, "context": stored(running).context_key}
        return person.api("POST", "challenges/neat-short-haircut/attempts", body)

    assert send(host).status_code == 403
    run_out(running)
    assert error_of(send(ada)) == (409, "late")


def test_a_submission_takes_few_queries(ada, running, django_assert_max_num_queries):
    submit(ada, running, STARTER)
    # Session, person, place, the id, the limit and the insert, with the transaction's two.
    with django_assert_max_num_queries(8):
        assert submit(ada, running, STARTER).status_code == 202
    assert {attempt.queue for attempt in Attempt.objects.all()} == {"rounds"}


def test_grading_waits_for_an_unanswered_request_and_then_for_its_score(ada, running):
    ticket = object()
    stamp = arrival.stamp_and_hold(ticket)
    try:
        round_ = stored(running)
        round_.closes_at = stamp
        round_.save()
        assert phase_after_sweep(running) == "grading"
        submit_to_round(ada.user, round_.code, uuid.uuid4(), STARTER, stamp)
    finally:
        arrival.release(ticket)
    assert phase_after_sweep(running) == "grading"
    score_all(running)
    assert phase_after_sweep(running) == "results"


def test_another_process_holds_the_round_only_while_it_lives(settings, running):
    settings.EMBEDDED = False
    watermark.report(uuid.uuid4())
    round_ = stored(running)
    round_.closes_at = timezone.now()
    round_.save()
    assert phase_after_sweep(running) == "grading"
    WebProcess.objects.update(seen_at=timezone.now() - watermark.PRESUMED_DEAD)
    assert phase_after_sweep(running) == "results"


def test_an_in_time_submission_stored_after_the_results_still_counts(host, ben, running):
    finish(running)
    round_ = stored(running)
    in_time = round_.closes_at - timedelta(milliseconds=1)
    submit_to_round(ben.user, round_.code, uuid.uuid4(), STARTER, in_time)
    score_all(running)
    assert [row["nickname"] for row in standings(host, running)] == ["Ben", "Ada"]
    assert stored(running).revision > round_.revision


def test_two_workers_that_both_find_it_due_close_it_once(running):
    run_out(running)
    ended = []

    def note(**arguments):
        ended.append(arguments["round"].phase)

    round_ended.connect(note)
    for copy in [stored(running), stored(running)]:
        close_if_graded(copy)
    round_ended.disconnect(note)
    assert ended == ["results"]


@pytest.mark.parametrize("is_finished", [False, True])
def test_a_deleted_player_leaves_a_nameless_row(host, ada, ben, running, is_finished):
    submit(ada, running, REFERENCE)
    submit(ben, running, STARTER)
    if is_finished:
        finish(running)
    erase_person(ada.user)
    finish(running)
    first, second = standings(host, running)
    assert (first["nickname"], first["hasProgram"], second["rank"]) == ("", False, 2)
    assert first["score"]["final"] == pytest.approx(100)
    assert Attempt.objects.get().owner == ben.user
