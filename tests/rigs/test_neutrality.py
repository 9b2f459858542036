"""Saving, assigning, grading, authoring and rounds work for a rig without knowing its name."""

import re

import pytest

import simulator
from tests.support.processes import ROOT

APPS = ["accounts", "challenges", "classrooms", "common", "lti", "projects", "versus"]
# The rigs' own folders, the labs, and the entry points of pages that belong to one of them.
RIG_OWNED = re.compile(r"frontend/src/(rigs/(?!stage/)\w+/|labs/|pages/[\w-]*(lab|beach)\.)")
SOURCE_SUFFIXES = {".py", ".html", ".ts", ".tsx"}


def names_a_rig(text):
    """As a word, or as part of an identifier such as `arm_world` or `cordsWorld`."""
    words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+", text)
    return sorted({word.lower() for word in words} & set(simulator.rig_names()))


@pytest.mark.parametrize("code", ['rig == "arm"', "arm_world", "isCordsRig", "ARM = 1"])
def test_the_search_finds_a_name(code):
    assert names_a_rig(code)


@pytest.mark.parametrize("folder", [*APPS, "frontend/src"])
def test_no_rig_is_named(folder):
    sources = [
        path
        for path in (ROOT / folder).rglob("*")
        if path.suffix in SOURCE_SUFFIXES
        and ".test" not in path.suffixes
        and not RIG_OWNED.match(path.relative_to(ROOT).as_posix())
    ]
    assert sources
    found = {str(path): names_a_rig(path.read_text(encoding="utf-8")) for path in sources}
    assert {path: names for path, names in found.items() if names} == {}
