import json
from pathlib import Path
from random import Random

import pytest

import simulator
from benchmarks.likeness.generating import DISGUISES, nodes_in
from simulator.language.vocabulary import GROUPS
from simulator.likeness.comparing import Answer, alike_answers
from simulator.likeness.outline import MOST_STEPS, outline_of

DOCUMENT = simulator.blank_document("cords")
CHALLENGE = simulator.load_challenge(
    DOCUMENT | {"blocks": [*{*DOCUMENT["blocks"], *GROUPS, "repeat"}]}
)
OWN = """
def fetch(x):
    move_to(x, 1.3, 0.45)
    grip()
    move_by(0, 0, 0.35)
total = 0
for place in range(1, 4):
    fetch(place * 0.8)
    total += load_mass()
    if total > 2.5:
        move_to(3.1, 2.2, 0.9)
    release()
"""


def steps(text):
    return outline_of({"python": text}, CHALLENGE.vocabulary).steps


def others(count):
    return [f"move_to({n + 1}, {2 * n + 1}, 1)\ngrip()\nrelease()" for n in range(count)]


def found(*texts, teams=None, starter=""):
    teams = teams or range(len(texts))
    answers = [Answer(steps(text), team) for text, team in zip(texts, teams, strict=True)]
    return [like[:2] for like in alike_answers(answers, steps(starter))]


@pytest.mark.parametrize(
    "same",
    [
        OWN.replace("fetch", "get").replace("total", "mass").replace("place", "i"),
        OWN.replace(
            "    grip()", "    grip()  # now\n    wait(20)\n    move_by(0, 0, 0)\n    pass"
        ),
        OWN + "a = 1\nb = a + 2\nb += 1\nprint('done')\n",
        OWN + "def spare():\n    other()\ndef other():\n    grip()\n",
        OWN + "if 1 > 2:\n    grip()\nwhile False:\n    grip()\nif holding():\n    pass\n",
        OWN.replace("    grip()", "    if False:\n        release()\n    else:\n        grip()"),
        OWN.replace(
            "    release()", "    for _ in range(1):\n        if True:\n            release()"
        ),
        "high = 0.9\n" + OWN.replace("0.9)", "high)"),
        OWN + "# padding\n" * 900,
    ],
)
def test_what_changes_nothing_leaves_the_outline_as_it_was(same):
    assert len(steps(OWN)) == 11
    assert steps(same) == steps(OWN)


def test_what_has_an_effect_stays():
    assert len(steps("def go():\n    grip()\n    return 1\n    grip()\nunused = go()")) == 4
    assert len(steps("x = 1\nx = 2\nmove_by(x, 0, 0)")) == 3
    assert len(steps("grip()\n" * 400)) == MOST_STEPS


@pytest.mark.parametrize("disguise", DISGUISES)
def test_a_disguise_is_seen_through(disguise):
    program = DISGUISES[disguise](nodes_in({"python": OWN}, CHALLENGE), CHALLENGE, Random(1))
    outlines = [steps(OWN), outline_of(program, CHALLENGE.vocabulary).steps, *map(steps, others(9))]
    answers = [Answer(each, team) for team, each in enumerate(outlines)]
    assert [like[:2] for like in alike_answers(answers)] == [(0, 1)]


def test_the_starter_a_pair_and_short_or_common_answers_are_allowed_for():
    assert found(OWN, OWN, *others(6)) == [(0, 1)]
    assert found(OWN, OWN, *others(6), starter=OWN) == []
    assert found(OWN, OWN, *others(2), teams="aabc") == []
    assert found(*[OWN] * 8, *others(6)) == []
    assert found(*["move_to(2.71, 3.14, 0.58)"] * 2, *others(20)) == []


def test_a_team_counts_once_towards_what_is_common():
    assert found(*[OWN] * 4, *others(2), teams="aaabcd") == [(0, 3), (1, 3), (2, 3)]


def test_every_shipped_solution_has_one_outline_in_both_faces():
    for path in (Path(__file__).parents[2] / "challenges" / "shipped").glob("*.json"):
        challenge = simulator.load_challenge(json.loads(path.read_text(encoding="utf-8")))
        blocks = {"nodes": nodes_in(challenge.reference, challenge)}
        text = {"python": simulator.faces_of(blocks, challenge.vocabulary)["python"]}
        one, other = (outline_of(each, challenge.vocabulary).steps for each in (blocks, text))
        assert one == other != [], path.stem
