"""Storing and scoring, and the seams that later apps plug into."""

import uuid

import pytest
from django.utils import timezone

import simulator
from accounts.models import Role, User
from accounts.personal_data import erase_person, export_person, what_erasing_removes
from challenges import contexts
from challenges.attempts.judging import MAX_FAILURES, judge
from challenges.attempts.storing import attempts_at, best_of, find_attempt, submit_attempt
from challenges.models import Attempt
from common.errors import NotFound, Rejection
from tests.support.programs import HAIRCUT, INTO_THE_HEAD, STARTER, program, wait


class Exam(contexts.Context):
    key = "exam:1"
    queue = "rounds"

    def __init__(self, candidate):
        self.candidate, self.is_open, self.heard = candidate, True, []

    def may_open(self, user, version):
        return user == self.candidate

    def may_watch(self, viewer, owner):
        return viewer.role == Role.TEACHER

    def check_submission(self, user, arrived_at):
        if not self.is_open:
            raise Rejection("late", "Too late.", status=409)

    def after_score(self, attempt):
        self.heard.append(attempt.status)


@pytest.fixture
def student(haircut):
    return User.objects.create(role=Role.STUDENT)


@pytest.fixture
def exam(student, monkeypatch):
    monkeypatch.setattr(contexts, "_finders", dict(contexts._finders))
    exam = Exam(student)
    contexts.register_context("exam", {"1": exam}.get)
    return exam


def submit(user, sent=STARTER, context="practice", attempt_id=None):
    place = contexts.open_in_context(user, HAIRCUT, context_key=context)
    return submit_attempt(place, attempt_id or uuid.uuid4(), sent, timezone.now())


def test_a_task_delivered_twice_scores_once(student, exam):
    attempt = submit(student, context=exam.key)
    judge(attempt.id)
    judge(attempt.id)
    attempt.refresh_from_db()
    assert exam.heard == ["scored"]
    assert (attempt.queue, attempt.engine_version) == ("rounds", simulator.ENGINE_VERSION)


def test_a_replay_that_keeps_failing_is_given_up_on(student, exam):
    attempt = submit(student, context=exam.key)
    Attempt.objects.update(program_text="damaged")
    for _ in range(MAX_FAILURES + 1):
        judge(attempt.id)
    assert exam.heard == ["failed"]


def test_the_context_says_who_opens_submits_and_watches(student, exam):
    teacher = User.objects.create(role=Role.TEACHER)
    with pytest.raises(NotFound):
        submit(teacher, context=exam.key)
    attempt = submit(student, context=exam.key)
    assert find_attempt(teacher, attempt.id) == attempt
    with pytest.raises(NotFound):
        find_attempt(teacher, submit(student).id)

    exam.is_open = False
    with pytest.raises(Rejection, match="Too late"):
        submit(student, context=exam.key)
    assert submit(student, context=exam.key, attempt_id=attempt.id) == attempt


def test_the_best_attempt_is_a_finished_one_that_beats_doing_nothing(student):
    sweeps_then_dawdles = program(*STARTER["nodes"], *[wait(5000)] * 100)
    refused, idle, slow = (
        submit(student, sent) for sent in (INTO_THE_HEAD, program(wait(0)), sweeps_then_dawdles)
    )
    for attempt in (refused, idle, slow):
        judge(attempt.id)
        attempt.refresh_from_db()
    assert idle.final_score > slow.final_score
    assert best_of(attempts_at(contexts.open_in_context(student, HAIRCUT))) == slow


def test_a_person_is_exported_and_erased_with_their_attempts(student):
    other = submit(User.objects.create(role=Role.STUDENT))
    submit(student)
    assert export_person(student)["attempts"][0]["program"] == {"nodes": STARTER["nodes"]}
    assert what_erasing_removes(student) == [("Submitted programs and their scores", 1)]
    erase_person(student)
    assert list(Attempt.objects.all()) == [other]
    assert list(User.objects.all()) == [other.owner]
