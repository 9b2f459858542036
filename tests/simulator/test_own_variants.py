import re

import pytest

import simulator
from challenges.catalogue.shipped_files import shipped_document, shipped_slugs
from simulator.authoring.blending import keeps_to
from simulator.authoring.own_variants import own_variant, why_not_varied
from simulator.authoring.rewording import words_in
from simulator.authoring.settings import settings_of


def stars(document, program):
    return simulator.replay(simulator.load_challenge(document), program).summary()["stars"]


@pytest.mark.parametrize("slug", ["first-snip", "teddys-bedtime", "higher-step"])
def test_one_world_gets_another_answer_and_hints_that_fit_it(slug):
    original = shipped_document(slug)
    variant = own_variant(original, 1)
    assert variant == own_variant(original, 1) != own_variant(original, 2)
    assert [stars(variant, variant[key]) for key in ("reference", "starter")] == [3, 0]
    assert stars(variant, original["reference"]) < 2
    assert original["hints"][2] not in variant["hints"]
    told = words_in(variant["hints"][-1]).values
    block = variant["reference"]["nodes"][int(told["place"]) - 1]
    numbers = [value for value in block.values() if isinstance(value, int | float)]
    assert any(float(told["low"]) < number <= float(told["high"]) for number in numbers)


def test_fresh_worlds_change_only_what_the_author_changed():
    original = shipped_document("stop-at-the-flag")
    variant = own_variant(original, 1)
    old, new = ([s.world["goal"] for s in settings_of(each)] for each in (original, variant))
    flags = {goal["flag"] for goal in old}
    assert all(min(flags) < goal["flag"] < max(flags) and goal["flag"] not in flags for goal in new)
    assert {goal["stopWithin"] for goal in new} == {20}
    assert [more["hidden"] for more in variant["moreWorlds"]].count(True) == 4
    assert [stars(variant, variant[key]) for key in ("reference", "starter")] == [3, 0]


def test_the_world_of_a_prediction_stays():
    original = shipped_document("a-third-of-the-way")
    old, new = settings_of(original), settings_of(own_variant(original, 1))
    assert old[0] == new[0]
    assert old[1] != new[1]


@pytest.mark.parametrize(
    ("one", "other", "holds"), [(2, 4, True), (0, 4, False), (3, 3, False), (1, 6, False)]
)
def test_a_world_must_keep_to_the_ranges_and_gaps_of_the_known_ones(one, other, holds):
    known = [{("a",): a, ("b",): b} for a, b in [(1, 3), (5, 2), (4, 6)]]
    assert keeps_to({("a",): one, ("b",): other}, known) is holds


def test_a_brief_that_a_variant_would_make_untrue_rules_it_out():
    teddy = shipped_document("teddys-bedtime")
    for brief in ("Carry it to x 2.", "Go to the left wall.", "Llévalo a la derecha."):
        with pytest.raises(simulator.BadChallenge, match="brief gives numbers or sides"):
            own_variant(teddy | {"brief": brief}, 1)


@pytest.mark.slow
@pytest.mark.parametrize("slug", shipped_slugs())
def test_a_shipped_challenge_is_varied_unless_the_form_says_that_it_cannot_be(slug):
    original = shipped_document(slug)
    if why := why_not_varied(original):
        with pytest.raises(simulator.BadChallenge, match=re.escape(why["message"])):
            own_variant(original, 1)
    else:
        assert settings_of(own_variant(original, 1)) != settings_of(original)
