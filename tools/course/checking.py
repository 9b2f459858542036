"""All that is asked of one shipped challenge, but for its translations."""

from collections.abc import Iterator

import simulator
from simulator.authoring.lessons import check_lesson
from simulator.language.vocabulary import GROUPS
from tools.course import units
from tools.course.recipe import Json, Recipe, SensingRecipe

LONGEST_BRIEF = 219


def faults_of(recipe: Recipe | SensingRecipe, document: Json) -> Iterator[str]:
    if problems := simulator.check_challenge(document):
        yield from (problem["message"] for problem in problems)
        return
    challenge = simulator.load_challenge(document)
    yield from (problem["message"] for problem in check_lesson(challenge))
    yield from _in_its_place(challenge)
    if len(challenge.brief) > LONGEST_BRIEF:
        yield f"The brief has more than {LONGEST_BRIEF} characters, and would not fit."
    result = simulator.replay(challenge.shown(), challenge.reference).summary()
    if result["stars"] < 3:
        yield "The reference does not earn three stars in the shown worlds alone."
    if recipe.prediction:
        starters = simulator.replay(challenge.shown(), challenge.starter).to_json()
        if not recipe.prediction.shows(dict(starters)):
            yield "The starter does not do what the prediction's answer says."


def _in_its_place(challenge: simulator.Challenge) -> Iterator[str]:
    if units.unit_at(challenge.position or 0) != challenge.unit:
        yield f"Position {challenge.position} is not in the unit {challenge.unit!r}."
    elif early := set(challenge.blocks) & GROUPS.keys() - units.groups_taught_by(challenge.unit):
        yield f"It opens {', '.join(sorted(early))} before the course has taught that."
    if not challenge.concepts or not set(challenge.requires) <= set(challenge.concepts):
        yield "It needs `concepts`, with all that it `requires` among them."
    if challenge.work == "fix" and "debugging" not in challenge.concepts:
        yield "A bug to find needs `debugging` among its concepts."
