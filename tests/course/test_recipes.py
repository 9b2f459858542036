import json

import pytest

from tools.course.arm._salon import SCALP, cut_by, turn
from tools.course.checking import faults_of
from tools.course.recipe import (
    SHIPPED,
    BadRecipe,
    build_recipe,
    find_recipes,
    make_document,
    to_text,
)

SLUGS = list(find_recipes())


def shipped_text(slug):
    return (SHIPPED / f"{slug}.json").read_text(encoding="utf-8")


def test_every_shipped_challenge_has_a_recipe():
    assert "neat-short-haircut" in SLUGS
    assert sorted(path.stem for path in SHIPPED.glob("*.json")) == sorted(SLUGS)


@pytest.mark.parametrize("slug", SLUGS)
def test_a_shipped_file_is_what_its_recipe_makes_and_teaches_as_it_says(slug):
    recipe = build_recipe(slug)
    document = make_document(slug, recipe)
    is_current = shipped_text(slug) == to_text(document)
    assert is_current, f"Run: python -m tools.course {slug}"
    assert json.loads(shipped_text(slug)) == document
    assert list(faults_of(recipe, document)) == []


def test_a_recipe_whose_program_is_refused_says_why():
    with pytest.raises(BadRecipe, match=r"refused.*head-clearance"):
        cut_by([turn("baseYaw", 45)], frozenset({(0, 12, 0)}), SCALP)
