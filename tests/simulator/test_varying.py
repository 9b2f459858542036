"""More worlds for a draft, the reference's verdict in each, and what cannot have a variant."""

import re
from contextlib import suppress

import pytest

import simulator
from simulator.authoring.making import with_reference, with_worlds, worlds_of
from simulator.authoring.varying import vary_world
from simulator.authoring.verdicts import judge_worlds
from simulator.language.faces import faces_of
from simulator.worlds import patch_between
from tests.course.shipped import SENSING, document
from tests.support.worlds import BY_WEIGHT


def first_only(slug):
    return {key: value for key, value in document(slug).items() if key != "moreWorlds"}


def with_varied(draft, seed):
    made = vary_world(draft, seed)
    entry = {"patch": patch_between(draft["world"], made["world"]), "order": made["order"]}
    return draft | {"moreWorlds": [*draft.get("moreWorlds", []), entry]}


def standings(draft):
    return [verdict["standing"] for verdict in judge_worlds(draft)["worlds"]]


def in_decimals(python):
    return "# Mine\n" + re.sub(r"(, -?\d+)\)", r"\1.0)", python)


def codes(problems):
    return [problem["code"] for problem in problems]


# Their worlds are built from their orders, and varying changes only one of the two.
BUILT_TO_ORDER = ["pick-a-leg", "rising-logs"]


@pytest.mark.parametrize("slug", BUILT_TO_ORDER)
def test_a_varied_world_that_no_longer_fits_its_order_is_seen_to_fail(slug):
    assert standings(with_varied(first_only(slug), 1)) == ["passes", "fails"]


@pytest.mark.parametrize("slug", [slug for slug in SENSING if slug not in BUILT_TO_ORDER])
def test_a_varied_world_is_one_that_the_reference_senses_and_solves(slug):
    draft = with_varied(first_only(slug), 1)
    assert standings(draft) == ["passes", "passes"]
    runs = simulator.replay(simulator.load_challenge(draft), draft["reference"]).worlds
    assert runs[0].schedule.program.steps != runs[1].schedule.program.steps


@pytest.mark.parametrize("rig", simulator.rig_names())
def test_a_blank_challenge_gets_twelve_different_worlds_and_no_more(rig):
    draft = simulator.blank_document(rig)
    for seed in range(11):
        draft = with_varied(draft, seed)
    assert len({str(world.dump()) for world in simulator.load_challenge(draft).worlds}) == 12
    assert standings(draft) == ["untried"] * 12
    with pytest.raises(simulator.BadChallenge, match="12 worlds at most"):
        vary_world(draft, 0)


@pytest.mark.parametrize("slug", ["first-snip", "teddys-bedtime", "higher-step"])
def test_a_reference_without_sensors_is_seen_to_fail_in_a_varied_world(slug):
    assert standings(with_varied(document(slug), 3)) == ["passes", "fails"]


def test_a_world_with_nothing_to_vary_says_so():
    draft = simulator.blank_document("walker")
    with pytest.raises(simulator.BadChallenge, match="Add a copy"):
        vary_world(draft | {"world": draft["world"] | {"adjustable": []}}, 0)


def beaches(*flags, hidden=()):
    more = [{"patch": {"goal": {"flag": flag}}, "hidden": flag in hidden} for flag in flags]
    return document("stop-at-the-flag") | {"moreWorlds": more}


def test_a_broken_world_hides_nothing_about_the_others():
    judged = judge_worlds(beaches(5, 5000, 600))
    assert [each["standing"] for each in judged["worlds"]] == [
        "passes",
        "broken",
        "fails",
        "passes",
    ]
    assert "wind has run out" in judged["worlds"][2]["cause"]["message"]
    assert judged["failures"][0]["message"].startswith("In world 2: ")


def test_flags_stay_put_among_several_worlds_and_the_check_names_each_that_is_missed():
    draft = simulator.with_reference(beaches(540, 190), document("stop-at-the-flag")["starter"])
    assert [world["goal"]["flag"] for world in worlds_of(draft)] == [355, 540, 190]
    messages = [each["message"][:11] for each in judge_worlds(draft)["failures"]]
    assert messages == ["In world 2:", "In world 3:"]


def test_a_world_where_the_reference_does_nothing_cannot_be_published():
    draft = document("heavy-or-light")
    *worlds, last = worlds_of(draft)
    far = last | {"things": [last["things"][0] | {"at": [3.5, 0.5]}]}
    draft = simulator.with_reference(with_worlds(draft, [*worlds, far]), draft["reference"])
    [failure] = simulator.check_challenge(draft)
    assert failure["message"].startswith("In world 6: There is nothing to do here")
    assert standings(draft)[-1] == "fails"


def test_slow_shown_worlds_earn_advice_but_do_not_stop_publishing():
    draft = beaches(1100, 60, 90, 130, hidden=(60, 90, 130))
    judged = judge_worlds(simulator.with_reference(draft, draft["reference"]))
    assert (judged["failures"], codes(judged["advice"])) == ([], ["shown-worlds-slow"])
    assert judge_worlds(document("stop-at-the-flag"))["advice"] == []


@pytest.mark.parametrize("job", [judge_worlds, lambda draft: vary_world(draft, 0)])
@pytest.mark.parametrize("key", ["world", "order", "moreWorlds", "blocks", "reference", "scoring"])
@pytest.mark.parametrize("junk", [None, 7, [7], {"a": None}, [{"patch": {"goal": 7}}]])
def test_a_draft_may_hold_anything(job, key, junk):
    with suppress(simulator.BadChallenge):
        assert job(beaches(540) | {key: junk}).keys() & {"world", "worlds"}


@pytest.mark.parametrize("slug", SENSING)
def test_several_worlds_have_no_variant(slug):
    with pytest.raises(simulator.BadChallenge, match="several worlds has no variants"):
        simulator.make_variant(document(slug), 1)


def test_a_computed_reference_has_no_variant():
    draft = document("first-steps") | {"blocks": ["turn-crank", "while", "sensors"]}
    draft = simulator.with_reference(draft, {"python": "while flag_distance() > 0: turn_crank(90)"})
    with pytest.raises(simulator.BadChallenge, match="works out its own numbers"):
        simulator.make_variant(draft, 1)


@pytest.mark.parametrize("slug", ["first-snip", "duck-parade", "higher-step"])
def test_plain_moves_in_python_have_the_variant_that_their_blocks_have(slug):
    blocks = document(slug)
    vocabulary = simulator.load_challenge(blocks).vocabulary
    typed = {
        key: {"python": in_decimals(faces_of(blocks[key], vocabulary)["python"])}
        for key in ("reference", "starter")
    }
    variant = simulator.make_variant(blocks | typed, 1)
    assert variant["world"] == simulator.make_variant(blocks, 1)["world"]
    assert simulator.check_challenge(variant) == []


def test_two_things_always_get_to_change_places():
    for seed in range(1, 11):
        assert standings(with_varied(first_only("hide-and-seek"), seed)) == ["passes", "passes"]


def test_a_gripper_that_weighs_gets_worlds_on_the_other_side_of_its_threshold():
    blank = simulator.blank_document("cords")
    blank |= {"blocks": [*blank["blocks"], "sensors", "if"]}
    draft = with_reference(blank, {"python": BY_WEIGHT})
    for seed in range(60):
        assert vary_world(draft, seed)["world"]["things"][0]["massKg"] > 1
