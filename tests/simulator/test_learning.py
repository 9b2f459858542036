import pytest

from benchmarks.practice import LEARNERS, MODELS, compare
from simulator.learning.choosing import Task, next_offer
from simulator.learning.mastery import PRIOR, Learner, Submission

COURSE = [Task(f"if {n}", ["if"]) for n in range(6)]
COURSE += [Task("while", ["while"]), Task("both", ["if", "while"]), Task("lists", ["lists"])]
TASKS = dict(COURSE)


def sent(key, stars, day=0, **more):
    return Submission(key, more.pop("version", key), TASKS[key], day, stars, **more)


def offer(history, day=0, can_vary=True):
    found = next_offer(Learner(history), COURSE, day, lambda key: can_vary)
    return found and (found.task.key, found.reason, found.is_variant)


KNOWS_IF = [sent(f"if {n}", 3) for n in range(3)]


def test_one_success_is_weighed_by_bayes_rule():
    seen = 0.15 * 0.6 / (0.15 * 0.6 + 0.85 * 0.15)
    mastery = Learner([sent("while", 2)]).trace("while").mastery(0)
    assert mastery == pytest.approx(seen + (1 - seen) * 0.25)


def test_sending_a_solved_challenge_again_shows_nothing():
    once, often = (Learner([sent("while", 3)] * times).trace("while") for times in (1, 9))
    assert often == once


def test_a_failure_blames_the_doubtful_concept():
    learner = Learner([*KNOWS_IF, sent("while", 3)])
    before = {name: learner.trace(name).mastery(0) for name in TASKS["both"]}
    learner.record(sent("both", 0))
    lost = {name: before[name] - learner.trace(name).mastery(0) for name in before}
    assert lost["while"] > 5 * abs(lost["if"])


def test_three_stars_without_the_idea_count_against_that_idea_alone():
    learner = Learner([sent("both", 3, lacking=["while"])])
    assert (list(learner.traces), learner.solved) == (["while"], {})
    assert learner.trace("while").mastery(0) < PRIOR


@pytest.mark.parametrize("day", [10, 60, 400])
def test_a_success_never_undoes_what_was_learnt(day):
    assert Learner([*KNOWS_IF, sent("both", 3, day)]).trace("if").level(day) == "secure"


def test_spaced_successes_fade_more_slowly():
    crammed = Learner(sent(f"if {n}", 3, day=14) for n in range(3))
    spaced = Learner(sent(f"if {n}", 3, day=7 * n) for n in range(3))
    assert [each.trace("if").level(44) for each in (crammed, spaced)] == ["faded", "secure"]


def test_what_is_secure_is_skipped_and_what_was_started_is_finished():
    assert offer([]) == ("if 0", "next", False)
    assert offer(KNOWS_IF) == ("while", "next", False)
    assert offer([*KNOWS_IF, sent("while", 0)]) == ("while", "unfinished", False)


def test_repeated_failure_gets_something_easier_and_then_another_go():
    stuck = [*KNOWS_IF, *[sent("both", 1)] * 3]
    assert offer(stuck) == ("while", "easier", False)
    assert offer([*stuck, sent("while", 3)]) == ("both", "next", False)
    assert offer([sent("while", 3), *stuck]) == ("while", "easier", True)


def test_someone_stuck_with_nothing_easier_is_offered_something_else():
    assert offer([sent("if 0", 0)] * 3) == ("if 1", "next", False)


def test_a_gap_brings_one_review():
    assert offer(KNOWS_IF, day=40) == ("if 0", "review", True)
    reviewed = sent("if 0", 3, day=40, version="variant", is_variant=True)
    assert offer([*KNOWS_IF, reviewed], day=40)[1:] == ("next", False)


def test_after_the_whole_course_only_variants_are_left():
    done = [sent(key, 3) for key in TASKS]
    assert offer(done) == ("lists", "strengthen", True)
    assert offer(done, can_vary=False) is None


@pytest.mark.parametrize("name", ["Learns from success, and forgets", "Knows half already"])
def test_simulated_learners_do_better_than_in_the_fixed_order(name):
    fixed, offered, margin = compare(MODELS[name], 5, range(LEARNERS))
    assert offered - fixed > margin
