"""Each lesson is true: the tempting program is refused, or scores less."""

import json

import pytest

import simulator
from simulator.rigs.cords.rooms import grip, move_by, move_to, release
from tests.course.shipped import one_world_slugs
from tests.simulator.support import repeat
from tools.course.cords import duck_parade, keep_it_low, round_the_shelf, teddys_bedtime
from tools.course.recipe import SHIPPED

SLUGS = one_world_slugs("cords")


def document(slug):
    return json.loads((SHIPPED / f"{slug}.json").read_text(encoding="utf-8"))


def run(slug, nodes=None):
    """The starter, unless given other blocks."""
    program = {"nodes": nodes} if nodes else document(slug)["starter"]
    return simulator.replay(simulator.load_challenge(document(slug)), program).to_json()


def stopped_by(slug, nodes=None):
    refusal = run(slug, nodes)["refusal"]
    return (
        f"{refusal['part']} {refusal['obstacle']}" if "obstacle" in refusal else refusal["reason"]
    )


@pytest.mark.parametrize("slug", SLUGS)
def test_it_could_be_published_and_has_a_variant(slug):
    assert simulator.check_challenge(document(slug)) == []
    variant = simulator.load_challenge(simulator.make_variant(document(slug), 1))
    assert simulator.replay(variant, document(slug)["reference"]).to_json()["stars"] == 0


@pytest.mark.parametrize(("z", "cause"), [(0.5, "load bed"), (1.5, "drop")])
def test_teddy_needs_the_right_height(z, cause):
    assert (
        stopped_by("teddys-bedtime", [*teddys_bedtime.FETCH, move_to(3, 2, z), release()]) == cause
    )


def test_the_straight_line_goes_through_the_drawers():
    assert stopped_by("books-on-top") == "load drawers"


def test_the_ducks_want_a_loop_of_relative_moves():
    trips = [*duck_parade.FERRY, move_by(0.5, -1.5, 0)] * 5
    copied = run("duck-parade", [duck_parade.FIRST, *trips[:-1]])
    assert (copied["completion"], copied["stars"]) == (100, 2)
    assert copied["score"]["efficiency"] < 50
    absolute = repeat(5, duck_parade.FIRST, grip(), move_to(1, 2, 0.5), release())
    assert run("duck-parade", [absolute])["completion"] == 20


def test_the_weight_must_travel_low_but_over_the_chest():
    assert stopped_by("keep-it-low") == "overload"
    assert stopped_by("keep-it-low", keep_it_low.carried_at(1.2)) == "overload"
    assert stopped_by("keep-it-low", keep_it_low.carried_at(0.7)) == "load chest"
    assert run("keep-it-low", keep_it_low.carried_at(0.8))["stars"] == 3
    around = [*keep_it_low.FETCH, move_to(1.5, 0.5, 0.5), move_to(2.5, 0.5, 0.5)]
    assert stopped_by("keep-it-low", around) == "overload"


def test_the_shelf_can_only_be_passed_by_swinging_wide():
    def via(*points):
        waypoints = [move_to(*point) for point in points]
        return [*round_the_shelf.FETCH, *waypoints, *round_the_shelf.DELIVER]

    slug = "round-the-shelf"
    assert stopped_by(slug).endswith("shelf")
    assert stopped_by(slug, via((0.5, 2.5, 2), (3.5, 2.5, 2))) == "overload"
    assert stopped_by(slug, via((1.5, 2.5, 2), (2.5, 2.5, 2))) == "overload"
    assert stopped_by(slug, via((0.5, 1.5, 1.3), (3.5, 1.5, 1.3))) == "cord-c shelf"
    assert run(slug, via((0.5, 1, 1.3), (3.5, 1, 1.3)))["stars"] == 3


def test_a_swap_with_no_spare_place_swaps_nothing():
    result = run("swap-places")
    assert (result["outcome"], result["completion"]) == ("completed", 0)
