"""What the course holds, taken together."""

import json
from collections import Counter

import pytest
from django.utils import translation
from django.utils.translation.trans_real import catalog

from challenges.catalogue.languages import CONTEXT, PARAGRAPH_BREAK
from challenges.catalogue.shipped_files import shipped_slugs
from simulator.diagnosis.advice import ADVICE
from tests.course.shipped import document
from tools.course import units
from tools.messages.extract import RELEASED_TEXTS, students_texts

COURSE = sorted(map(document, shipped_slugs()), key=lambda each: each["position"])
RIGS = ("arm", "cords", "walker")
IDEAS = ("repeat", "variables", "if", "while", "for", "functions", "lists", "feedback", "debugging")


def hidden_worlds(challenge):
    return sum(world["hidden"] for world in challenge.get("moreWorlds", []))


def test_it_fills_twelve_units_in_one_order():
    assert len(COURSE) >= 70
    assert list(dict.fromkeys(each["unit"] for each in COURSE)) == list(units.OPENS)
    for key in ("position", "title"):
        assert [one for one, times in Counter(e[key] for e in COURSE).items() if times > 1] == []
    # The tutorial solves it.
    assert COURSE[0]["slug"] == "first-snip"


def test_thirty_have_four_hidden_worlds_and_eight_on_each_rig():
    by_rig = Counter(each["rig"] for each in COURSE if hidden_worlds(each) >= 4)
    assert by_rig.total() >= 30
    assert min(by_rig[rig] for rig in RIGS) >= 8


def test_each_idea_is_taught_four_times():
    taught = Counter(concept for each in COURSE for concept in each["concepts"])
    assert [idea for idea in IDEAS if taught[idea] < 4] == []


@pytest.mark.parametrize("idea", IDEAS[:-2])
def test_a_unit_named_for_an_idea_gives_no_full_mark_without_it(idea):
    unit = [each for each in COURSE if each["unit"].lower() == idea]
    assert unit
    assert [each["slug"] for each in unit if idea not in each.get("requires", [])] == []


@pytest.mark.parametrize("rig", RIGS)
def test_each_rig_has_every_kind_of_work(rig):
    kinds = {each["work"] for each in COURSE if each["rig"] == rig}
    assert kinds == {"make", "modify", "fix", "order", "predict", "investigate"}


def test_where_worlds_are_hidden_a_lazy_answer_is_tried():
    assert [each["slug"] for each in COURSE if hidden_worlds(each) and not each.get("lazy")] == []


@pytest.mark.parametrize("language", ["es", "zh-hans"])
def test_all_that_a_student_reads_is_translated(language):
    texts = [text for each in COURSE for text in students_texts(each)]
    texts += json.loads(RELEASED_TEXTS.read_text())
    keys = [f"{CONTEXT}\x04{part}" for text in texts for part in text.split(PARAGRAPH_BREAK)]
    with translation.override(language):
        # Looked up, since a translation such as "Variables" may equal its English.
        known = catalog()._catalog
        assert [key for key in [*keys, *ADVICE.values()] if not known.get(key)] == []
