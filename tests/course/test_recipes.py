import json

import pytest

import simulator
from tools.course.arm._salon import SCALP, cut_by, turn
from tools.course.recipe import SHIPPED, BadRecipe, find_recipes, make_document, to_text

SLUGS = list(find_recipes())


def shipped_text(slug):
    return (SHIPPED / f"{slug}.json").read_text(encoding="utf-8")


def test_every_shipped_challenge_has_a_recipe():
    assert "neat-short-haircut" in SLUGS
    assert sorted(path.stem for path in SHIPPED.glob("*.json")) == sorted(SLUGS)


@pytest.mark.parametrize("slug", SLUGS)
def test_a_shipped_file_is_what_its_recipe_makes(slug):
    document = make_document(slug)
    is_current = shipped_text(slug) == to_text(document)
    assert is_current, f"Run: python -m tools.course {slug}"
    assert json.loads(shipped_text(slug)) == document


@pytest.mark.parametrize("slug", SLUGS)
def test_the_reference_scores_100_on_every_part(slug):
    document = json.loads(shipped_text(slug))
    result = simulator.replay(simulator.load_challenge(document), document["reference"]).to_json()
    assert result["beatsIdle"]
    assert result["score"] == {"completion": 100, "efficiency": 100, "time": 100, "final": 100}


@pytest.mark.parametrize("slug", SLUGS)
def test_the_brief_fits_the_workbench(slug):
    assert 0 < len(json.loads(shipped_text(slug))["brief"]) < 220


def test_a_recipe_whose_program_is_refused_says_why():
    with pytest.raises(BadRecipe, match=r"refused.*head-clearance"):
        cut_by([turn("baseYaw", 45)], frozenset({(0, 12, 0)}), SCALP)
