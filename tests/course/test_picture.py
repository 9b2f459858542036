import json
from xml.etree import ElementTree

import numpy as np
import pytest

import simulator
from simulator.rigs.arm import cubes
from simulator.rigs.arm.picture import draw
from tools.course.recipe import SHIPPED

DOCUMENT = json.loads((SHIPPED / "neat-short-haircut.json").read_text(encoding="utf-8"))
WORLD = DOCUMENT["world"]
HAIR = WORLD["hair"]["initial"]


def with_hair(voxels, **changes):
    return {**WORLD, "hair": {**WORLD["hair"], "initial": voxels, "target": voxels, **changes}}


def view_box(svg):
    """Of a picture that must be plain shapes in a 4:3 frame."""
    root = ElementTree.fromstring(svg)
    tags = {element.tag.removeprefix("{http://www.w3.org/2000/svg}") for element in root.iter()}
    assert tags <= {"svg", "g", "path", "circle", "ellipse"}
    left, top, width, height = map(int, root.attrib["viewBox"].split())
    assert 3 * width == 4 * height > 0
    return left, top, width, height


def hair_paths(svg):
    return [node.attrib for node in ElementTree.fromstring(svg).iter() if "color" in node.attrib]


def test_each_cut_has_its_own_small_picture_in_the_same_frame():
    pictures = [draw(WORLD, cut) for cut in ([], HAIR[-300:], HAIR, None)]
    assert len({str(hair_paths(svg)) for svg in pictures}) == 4
    assert len({view_box(svg) for svg in pictures}) == 1
    assert max(map(len, pictures)) < 40_000
    assert hair_paths(pictures[2]) == []


def test_the_references_result_looks_like_the_target():
    challenge = simulator.load_challenge(DOCUMENT)
    result = simulator.replay(challenge, DOCUMENT["reference"]).to_json()
    assert simulator.draw(challenge, result) == simulator.draw(challenge, None)


@pytest.mark.parametrize(
    "change",
    [
        {"skin": "#123456"},
        {"hairColor": "#123456"},
        {"cape": "#123456"},
        {"glasses": True},
        {"freckles": True},
        {"facingDeg": 37},
    ],
)
def test_every_feature_of_the_customer_shows(change):
    svg = draw({**WORLD, "customer": change}, [])
    view_box(svg)
    assert svg != draw({**WORLD, "customer": {}}, [])


def test_a_customer_who_turns_with_their_hair_looks_the_same():
    turned = with_hair([[k, j, -i] for i, j, k in HAIR])
    turned["customer"] = {**WORLD["customer"], "facingDeg": 90}
    assert draw(turned, []) == draw(with_hair(HAIR), [])


def test_a_bald_customer_can_be_drawn():
    svg = draw(with_hair([]), None)
    view_box(svg)
    assert hair_paths(svg) == []


@pytest.mark.parametrize(("side", "count"), [(128, 200_000), (128, 3000), (36, 3000)])
def test_scattered_hair_makes_a_picture_of_bounded_size(side, count):
    places = np.random.default_rng(1).choice(side**3, count, replace=False)
    voxels = np.stack(np.unravel_index(places, (side,) * 3), axis=1) - side // 2
    svg = draw(with_hair(voxels.tolist(), voxelSize=2.5 / side), [])
    view_box(svg)
    assert len(svg) < 200_000


def test_hidden_faces_are_left_out_and_a_row_of_faces_is_one_strip():
    block = np.argwhere(np.ones((3, 3, 3)))
    assert len(cubes.visible_faces(block).axes) == 27
    assert cubes.visible_faces(np.array([[0, 0, 0], [12, 5, 6]])).cells.tolist() == [[12, 5, 6]] * 3
    column = cubes.visible_faces(np.array([[0, up, 0] for up in range(5)]))
    assert cubes.paths(column, np.zeros(11, dtype=np.int64), ["#000000"]).count("z") == 3
