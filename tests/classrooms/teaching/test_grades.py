from datetime import UTC, datetime, timedelta

import pytest

from tests.support.assignments import another_challenge, hand_in
from tests.support.programs import REFERENCE, STARTER, move, program, wait

DUE = datetime(2024, 5, 6, 12, tzinfo=UTC)
TICK = timedelta(microseconds=1)
HOUR = timedelta(hours=1)
SLOW_AND_PERFECT = program(*REFERENCE["nodes"], *[wait(5000)] * 60)


def test_the_measure_picks_the_attempt_that_counts(lesson):
    quick = hand_in(lesson.assignment, lesson.ada, STARTER)
    thorough = hand_in(lesson.assignment, lesson.ada, SLOW_AND_PERFECT)
    assert lesson.grade_of(lesson.ada).value == thorough.progress == 100
    lesson.change(measure="final")
    assert lesson.grade_of(lesson.ada).value == quick.final_score > thorough.final_score


@pytest.mark.parametrize("measure", ["progress", "final"])
def test_idle_and_refused_runs_earn_nothing(lesson, measure):
    lesson.change(measure=measure, pass_mark=0)
    idle = hand_in(lesson.assignment, lesson.ada, program(wait(1)))
    crash = program(*REFERENCE["nodes"], move("shoulder", -20))
    refused = hand_in(lesson.assignment, lesson.ada, crash)
    assert (idle.final_score > 40, refused.progress > 50, refused.final_score) == (True, True, None)
    grade = lesson.grade_of(lesson.ada)
    assert (grade.value, grade.is_passed, grade.attempt_count) == (None, False, 2)


def test_a_challenge_not_done_counts_zero_and_is_next(lesson):
    second = lesson.assignment.items.create(position=2, version=another_challenge("second"))
    hand_in(lesson.assignment, lesson.ada, REFERENCE)
    grade = lesson.grade_of(lesson.ada)
    assert (grade.value, grade.next_mark.item) == (50, second)
    assert [mark.stars for mark in grade.marks] == [3, 0]


def test_the_pass_mark_is_compared_at_full_precision(lesson):
    progress = hand_in(lesson.assignment, lesson.ada, STARTER).progress
    lesson.change(pass_mark=progress)
    assert lesson.grade_of(lesson.ada).is_passed
    lesson.change(pass_mark=progress + 1e-6)
    assert not lesson.grade_of(lesson.ada).is_passed


def test_late_follows_arrival_and_the_students_own_due_time(lesson):
    lesson.change(due_at=DUE)
    hand_in(lesson.assignment, lesson.ada, REFERENCE, at=DUE)
    on_time = hand_in(lesson.assignment, lesson.bo, STARTER, at=DUE - HOUR)
    hand_in(lesson.assignment, lesson.bo, REFERENCE, at=DUE + TICK)
    assert not lesson.grade_of(lesson.ada).is_late
    late = lesson.grade_of(lesson.bo)
    assert (late.is_late, late.value, late.marks[0].value_on_time) == (True, 100, on_time.progress)
    assert lesson.grade_of(lesson.cy).is_missing

    # 14:01 in Berlin is a minute after the due time.
    extension = {"decision": "earned", "due_at": "2024-05-06T14:01"}
    assert lesson.client.post(lesson.details(lesson.bo), extension).status_code == 302
    assert lesson.grade_of(lesson.bo).due_at == DUE + timedelta(minutes=1)
    assert not lesson.grade_of(lesson.bo).is_late
    lesson.change(due_at=DUE - HOUR)
    assert [lesson.grade_of(who).is_late for who in (lesson.ada, lesson.bo)] == [True, False]
    lesson.change(due_at=DUE + HOUR)
    assert lesson.grade_of(lesson.bo).due_at == DUE + HOUR


def test_sending_the_same_program_again_late_does_not_make_it_late(lesson):
    lesson.change(due_at=DUE)
    for at in (DUE + HOUR, DUE - HOUR, DUE + 2 * HOUR):
        hand_in(lesson.assignment, lesson.ada, REFERENCE, at=at)
    assert not lesson.grade_of(lesson.ada).is_late


def test_a_teacher_overrides_excuses_and_goes_back(lesson):
    hand_in(lesson.assignment, lesson.ada, REFERENCE)

    def decide(**form):
        lesson.client.post(lesson.details(lesson.ada), form)
        grade = lesson.grade_of(lesson.ada)
        return grade.value, grade.is_passed, grade.is_excused

    assert decide(decision="set", grade="0", note="A private reason") == (0, False, False)
    assert "A private reason" not in lesson.client_of(lesson.ada).get("/my/").text
    assert decide(decision="excused", grade="70") == (None, False, True)
    assert decide(decision="earned", grade="70") == (100, True, False)


@pytest.mark.parametrize(
    "form",
    [{"grade": value} for value in ("", "101", "-1", "nan", "many")]
    + [{"grade": "5", "due_at": "2024-05-06T14:00"}, {"grade": "5", "note": "\0"}],
)
def test_a_bad_decision_stores_nothing(lesson, form):
    lesson.change(due_at=DUE)
    page = lesson.client.post(lesson.details(lesson.ada), {"decision": "set"} | form)
    assert "Nothing was saved" in page.text
    assert not lesson.assignment.overrides.exists()
    assert not lesson.assignment.extensions.exists()


def test_identical_programs_are_noted_but_not_the_starter(lesson):
    disguised = [
        {"sourceBlockId": f"x{n}", **node, "angleDeg": float(node["angleDeg"])}
        for n, node in enumerate(REFERENCE["nodes"])
    ]
    for student in (lesson.ada, lesson.bo, lesson.cy):
        hand_in(lesson.assignment, student, STARTER)
    hand_in(lesson.assignment, lesson.ada, REFERENCE)
    hand_in(lesson.assignment, lesson.ada, REFERENCE)
    assert "Same program" not in lesson.client.get(lesson.results).text
    hand_in(lesson.assignment, lesson.bo, program(*disguised))
    page = lesson.client.get(lesson.results).text
    assert page.count("Same program") == 2
    assert "Same program as Ada<" in lesson.client.get(lesson.details(lesson.bo)).text


def test_the_class_view_counts_students_before_attempts(lesson):
    crash = program(*REFERENCE["nodes"], move("shoulder", -20))
    for student in (lesson.ada, lesson.bo):
        hand_in(lesson.assignment, student, program(move("baseYaw", 60)))
    for _ in range(3):
        hand_in(lesson.assignment, lesson.ada, crash)
    hand_in(lesson.assignment, lesson.ada, REFERENCE)
    hand_in(lesson.assignment, lesson.teacher, REFERENCE)
    lesson.assignment.overrides.create(enrolment=lesson.enrolments["Bo"], grade=10)
    lesson.assignment.overrides.create(enrolment=lesson.enrolments["Cy"], grade=None)
    shown = lesson.client.get(lesson.results).context
    assert [(kind.students, kind.runs) for kind in shown["refusals"]] == [(2, 2), (1, 3)]
    summary = shown["summary"]
    assert [band.students for band in summary.bands] == [0, 1, 0, 0, 0, 0, 0, 0, 0, 1]
    assert (summary.expected, summary.passed, summary.median) == (2, 1, 55)
