"""In each sensing challenge, the worlds make the idea necessary."""

from collections import Counter
from functools import cache

import numpy as np
import pytest

import simulator
from simulator.language.program import Program
from simulator.run import Run, run_in_every_world
from tests.course.shipped import SENSING, document


@cache
def challenge(slug):
    return simulator.load_challenge(document(slug))


def result(slug, program, shown=False):
    program = {"python": "\n".join(program)} if isinstance(program, list) else program
    found = simulator.replay(challenge(slug).shown() if shown else challenge(slug), program)
    assert found.errors == []
    return found.to_json()


def passes(slug, program):
    return [world["passed"] for world in result(slug, program)["worlds"]]


def stars(slug, lines):
    return result(slug, lines)["stars"]


@pytest.mark.parametrize("slug", SENSING)
def test_it_has_shown_and_hidden_worlds(slug):
    hidden = Counter(world.hidden for world in challenge(slug).worlds)
    assert hidden[False] in (2, 3)
    assert hidden[True] >= 2


@pytest.mark.parametrize("shown", [False, True], ids=["submit", "test"])
@pytest.mark.parametrize("slug", SENSING)
def test_the_reference_earns_three_stars_and_uses_the_concepts(slug, shown):
    found = result(slug, document(slug)["reference"], shown)
    assert (found["stars"], found["gain"]) == (3, pytest.approx(100))
    assert set(challenge(slug).requires) <= set(challenge(slug).concepts)
    # Debugging is what the student does, and no construct of a program.
    assert set(challenge(slug).concepts) - {"debugging"} <= set(found["conceptsUsed"])


@pytest.mark.parametrize("slug", SENSING)
def test_the_starter_earns_nothing_and_fails_most_worlds(slug):
    starter = document(slug)["starter"]
    found = result(slug, starter)
    assert (found["gain"], found["stars"]) == (0, 0)
    assert sum(world["passed"] for world in found["worlds"]) < len(found["worlds"]) / 2


@pytest.mark.parametrize("slug", SENSING)
def test_the_numbers_of_one_world_fail_even_on_test(slug):
    shown = challenge(slug).shown()
    for given in simulator.replay(challenge(slug), document(slug)["reference"]).worlds:
        steps = given.schedule.program.steps
        copied = Program(steps, 1, steps, is_fixed=False)
        assert Run(shown, run_in_every_world(shown, copied), []).summary()["stars"] < 2


def walk_by(angle, question="> 0"):
    return [f"while flag_distance() {question}:", f"    turn_crank({angle})"]


def test_no_counted_walk_stops_on_two_mats():
    for count in range(1, 21):
        walk = [f"for _ in range({count}):", "    turn_crank(100)"]
        assert sum(passes("stop-at-the-flag", walk)) <= 1


def test_whole_turns_stop_on_the_first_mat_only_and_the_hinted_turn_on_all():
    assert passes("stop-at-the-flag", walk_by(360)) == [True] + [False] * 6
    assert stars("stop-at-the-flag", walk_by(45)) == 3
    assert stars("stop-at-the-flag", walk_by(90, "> 20")) == 3
    assert stars("stop-at-the-flag", walk_by(10)) == 2
    assert not any(passes("stop-at-the-flag", walk_by(45, "!= 0")))


WALK = ["for _ in range(5):", "    turn_crank(360)"]


def test_no_one_step_suits_every_log_not_even_the_tallest():
    for length in np.arange(50, 55.01, 0.25):
        assert stars("just-high-enough", [f'set_bar("j", {length})', *WALK]) < 2
    assert result("just-high-enough", ['set_bar("j", 55)', *WALK], shown=True)["stars"] == 1


def test_the_hinted_loop_added_to_the_starter_clears_every_log():
    start = ["size = 50", 'set_bar("j", size)', "while step_lift() < log_height():"]
    grown = [*start, "    size += 1", '    set_bar("j", size)', *WALK]
    assert stars("just-high-enough", grown) == 3


LIFT = ["move_to(2, 1, 0.5)", "grip()", "move_to(2, 1, 1)"]


def sort_by(question):
    heavy, light = ([f"    move_to({x}, 2, 1)", "    release()"] for x in (3, 1))
    return [*LIFT, f"if load_mass() {question}:", *heavy, "else:", *light]


@pytest.mark.parametrize(("question", "earned"), [("> 5", 3), (">= 5", 0), ("== 8", 0), ("> 6", 0)])
def test_the_hidden_rooms_try_the_edge_of_the_rule(question, earned):
    assert result("heavy-or-light", sort_by(question), shown=True)["stars"] == 3
    assert stars("heavy-or-light", sort_by(question)) == earned


def test_trying_both_places_does_not_sort():
    both = ["move_to(1, 2, 1)", "release()", "grip()", "move_to(3, 2, 1)", "release()"]
    assert passes("heavy-or-light", [*LIFT, *both]) == [False, True] * 3


def deliver(places, *last):
    trip = ["move_to(pickup, 1, 0.5)", "grip()", "move_to(place, 2, 0.5)", "release()", *last]
    return ["pickup = 1", f"for place in {places}:", *(f"    {line}" for line in trip)]


def test_a_delivery_needs_both_the_order_and_the_moving_pickup():
    slug, onward = "special-delivery", "pickup += 0.5"
    assert passes(slug, deliver([2.5, 0.5, 1.5], onward)) == [True, *[False] * 5]
    assert not any(passes(slug, deliver('order("places")')))


def test_gripping_everywhere_delivers_nothing():
    everywhere = deliver([1, 1.5, 2, 2.5, 3, 3.5], "pickup += 0.5")
    assert not any(passes("special-delivery", everywhere))


def creep_by(angle):
    return ["while head_distance() > 0.6:", f'    turn_joint("elbow", {angle})']


def test_no_one_dip_suits_every_height():
    for angle in range(-60, 0, 2):
        assert stars("any-height", [f'turn_joint("elbow", {angle})']) == 0


@pytest.mark.parametrize(("angle", "earned"), [(-1, 2), (-3, 3), (-4, 3), (-10, 0)])
def test_creeping_takes_small_turns(angle, earned):
    assert stars("any-height", creep_by(angle)) == earned


def over(yaw):
    return f'set_joint("baseYaw", {yaw})'


DIP, RISE = 'set_joint("elbow", -55)', 'set_joint("elbow", -15)'


def test_cutting_both_horns_passes_nowhere():
    assert not any(passes("the-taller-horn", [over(-10), DIP, over(10)]))
    assert not any(passes("the-taller-horn", [over(-10), DIP, RISE, over(10), DIP]))


@pytest.mark.parametrize("yaw", [-10, 10])
def test_one_reading_cannot_tell_the_taller_horn(yaw):
    tries = [
        [over(yaw), f"if hair_distance() > {far / 10}:", f"    {over(-yaw)}", DIP]
        for far in range(3, 15)
    ]
    assert max(result("the-taller-horn", each, shown=True)["stars"] for each in tries) == 3
    assert max(stars("the-taller-horn", each) for each in tries) == 0


def test_one_variable_is_enough_for_the_taller_horn():
    compare = [over(-10), "first = hair_distance()", over(10), "if first < hair_distance():"]
    assert stars("the-taller-horn", [*compare, f"    {over(-10)}", DIP]) == 3
