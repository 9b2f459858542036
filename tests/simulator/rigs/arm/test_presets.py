from dataclasses import replace

import numpy as np
import pytest
from pydantic import ValidationError

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import PRESETS, Scalp, crop, fringe, long_hair, mop

SCALP = Scalp(center=(1.6, 1.42, 0), radii=(0.68, 0.86, 0.68), origin=(1.6, 1.42, 0))
every_preset = pytest.mark.parametrize("grow", PRESETS.values(), ids=PRESETS)


@every_preset
def test_hair_covers_the_crown_and_leaves_the_face_free(grow):
    hair = grow(SCALP)
    assert (0, 11, 0) in hair
    assert not [(i, j, k) for i, j, k in hair if i > 4 and j < 4 and abs(k) < 7]


@every_preset
def test_hair_stays_out_of_the_head(grow):
    offsets = np.array(list(grow(SCALP))) * SCALP.voxel_size
    assert np.linalg.norm(offsets / SCALP.radii, axis=1).min() > 0.93


@every_preset
def test_hair_turns_with_the_customer(grow):
    assert grow(replace(SCALP, facing_deg=90)) == {(k, j, -i) for i, j, k in grow(SCALP)}


def test_hair_stays_on_the_head_when_the_lattice_moves():
    raised = replace(SCALP, origin=(1.6, 1.5, 0))
    assert mop(raised) == {(i, j - 1, k) for i, j, k in mop(SCALP)}


def test_only_long_hair_covers_the_ears():
    ears = {(0, 0, 9), (0, 0, -9)}
    assert not ears & mop(SCALP)
    assert ears <= long_hair(SCALP)


def test_a_fringe_hangs_below_the_hairline_at_the_front():
    below = {(i, j, k) for i, j, k in fringe(SCALP) - crop(SCALP) if j < 5}
    assert below
    assert all(i > 5 for i, _, _ in below)


@pytest.mark.parametrize(("size", "cause"), [(0.001, "larger voxels"), (0, "above 0")])
def test_an_impossible_lattice_is_refused(size, cause):
    with pytest.raises(ValueError, match=cause):
        mop(replace(SCALP, voxel_size=size))


def test_a_customer_reads_and_writes_camel_case():
    written = Customer.model_validate({"hairColor": "#AA0011", "facingDeg": 180}).model_dump()
    assert (written["hairColor"], written["facingDeg"]) == ("#AA0011", 180)


@pytest.mark.parametrize("key", ["skin", "hairColor", "cape"])
@pytest.mark.parametrize("colour", ["red", "#fff", "#ffffff\n", '#ffffff"><b>', 7])
def test_a_colour_is_six_hex_digits(key, colour):
    with pytest.raises(ValidationError, match=key):
        Customer.model_validate({key: colour})
