"""What the lessons and the map of standards say is true of the engine and the shipped course."""

from functools import cache

import pytest

import simulator
from challenges.catalogue.shipped_files import shipped_document
from classrooms.plans.material import frameworks, lessons
from classrooms.plans.paper_world import paper_world
from simulator.learning.mastery import Learner, Submission
from tools.course.units import OPENS, groups_taught_by

document = cache(shipped_document)
each_lesson = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.title)
STANDARDS = [standard for framework in frameworks() for standard in framework.standard]
EXAMPLES = [
    pytest.param(lesson, question.rig, example, id=f"week {lesson.week}, {number}, {name}")
    for lesson in lessons()
    for number, question in enumerate(lesson.questions)
    for name, example in (("asked", question), ("solved", question.solution))
    if example and example.program
]


def run(rig, program):
    return simulator.replay(paper_world(rig), {"python": program}).to_json()


def readings(result):
    lines = [line.split() for line in result.get("printed", [])]
    return [[float(word) for word in line[1:]] for line in lines if line[0] == "@"]


def taught_by(lesson):
    return {concept for earlier in lessons()[: lesson.week] for concept in earlier.teaches}


@pytest.mark.parametrize(("lesson", "rig", "example"), EXAMPLES)
def test_a_program_does_what_its_answer_says(lesson, rig, example):
    assert example.prints or example.ends or example.stops_at or example.rows
    result = run(rig, example.program)
    assert result["outcome"] == ("refused" if example.stops_at else "completed"), result
    assert result.get("refusal", {}).get("line") == example.stops_at
    if example.rows:
        watched, lines = {row[0] for row in example.rows}, []
        for number, line in enumerate(example.program.splitlines(), 1):
            report = f'; print("@", {number}, {", ".join(example.columns)})'
            lines.append(line + report * (number in watched))
        assert readings(run(rig, "\n".join(lines))) == example.rows
    else:
        assert result.get("printed", []) == example.prints
    if example.ends:
        asking = f'{example.program}print("@", {", ".join(example.ends)})'
        assert readings(run(rig, asking)) == [list(example.ends.values())]


@pytest.mark.parametrize(("lesson", "rig", "example"), EXAMPLES)
def test_a_program_uses_only_what_has_been_taught(lesson, rig, example):
    world = paper_world(rig, tuple(sorted(groups_taught_by(lesson.title))))
    result = simulator.replay(world, {"python": example.program}).to_json()
    assert result["outcome"] != "invalid", result
    assert set(result["conceptsUsed"]) <= taught_by(lesson)


def test_there_is_a_lesson_for_each_unit_in_order():
    assert [(lesson.week, lesson.title) for lesson in lessons()] == list(enumerate(OPENS, 1))


def test_solving_every_core_challenge_on_time_shows_every_idea_as_learnt():
    learner = Learner(
        Submission(slug, slug, document(slug)["concepts"], 7 * lesson.week, stars=3)
        for lesson in lessons()
        for slug in lesson.core_challenges
    )
    levels = {idea: learner.trace(idea).level(7 * 12) for idea in taught_by(lessons()[-1])}
    assert {idea for idea, level in levels.items() if level not in ("secure", "faded")} == set()


@each_lesson
def test_a_lesson_s_challenges_use_only_what_has_been_taught(lesson):
    for slug in lesson.core_challenges + lesson.stretch_challenges:
        assert document(slug)["unit"] in list(OPENS)[: lesson.week], slug
        assert set(document(slug)["concepts"]) <= taught_by(lesson), slug
    practised = {
        concept for slug in lesson.core_challenges for concept in document(slug)["concepts"]
    }
    assert set(lesson.teaches) - {"debugging"} <= practised


@each_lesson
def test_a_lesson_s_estimates_add_up_to_45_minutes(lesson):
    assert sum(lesson.minutes.values()) == 45
    assert sum(core.minutes for core in lesson.core) <= lesson.minutes["challenges"]


@each_lesson
def test_a_worksheet_has_each_kind_of_question(lesson):
    trace, predict, bug, write = lesson.worksheet
    assert [each.kind for each in lesson.worksheet] == ["trace", "predict", "bug", "write"]
    assert trace.rows
    assert predict.program
    assert write.solution.program
    outcomes = [(each.prints, each.ends, each.stops_at) for each in (bug, bug.solution)]
    assert outcomes[0] != outcomes[1]


NEEDS = {
    None: lambda challenge: True,
    "worlds": lambda challenge: any(world.get("hidden") for world in challenge["moreWorlds"]),
    "python": lambda challenge: "python" in challenge["starter"],
    "investigating": lambda challenge: challenge["work"] == "investigate",
}


@pytest.mark.parametrize("standard", STANDARDS, ids=lambda standard: standard.code)
def test_a_standard_claims_only_what_its_challenges_have(standard):
    core = {slug for lesson in lessons() for slug in lesson.core_challenges}
    stretch = {slug for lesson in lessons() for slug in lesson.stretch_challenges}
    assert bool(standard.evidence) == bool(standard.note) == (standard.extent != "none")
    assert standard.challenges <= core | stretch
    for evidence in standard.evidence:
        for slug in evidence.challenges:
            assert set(evidence.concepts) <= set(document(slug)["concepts"]), slug
            assert NEEDS[evidence.needs](document(slug)), slug
        if standard.extent == "full":
            assert len(core & set(evidence.challenges)) >= 3


def test_no_programming_standard_is_passed_over():
    expected = [f"2-AP-{n}" for n in range(10, 20)] + [f"3A-AP-{n}" for n in range(13, 24)]
    expected += [f"KS3-{n}" for n in range(1, 10)]
    assert [each.code for each in STANDARDS if "-DA-" not in each.code] == expected
