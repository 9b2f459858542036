"""A challenge's hints and prediction, in the active language."""

from typing import Any

from django.utils.translation import gettext

import simulator
from challenges.catalogue.languages import in_language
from challenges.catalogue.prose import render_markdown
from challenges.schemas import PredictionAnswer
from simulator.authoring.rewording import words_in
from simulator.protocol import Problem
from simulator.teaching import Prediction


def wording_of(challenge: simulator.Challenge) -> dict[str, Any]:
    """What a student reads from the start, to lay over `to_public()`."""
    brief = in_language(challenge.brief)
    hints = [_worded_hint(hint) for hint in challenge.hints]
    wording: dict[str, Any] = {"brief": brief, "briefHtml": render_markdown(brief), "hints": hints}
    if asked := challenge.prediction:
        choices = [in_language(choice) for choice in asked.choices]
        wording["predict"] = {"question": in_language(asked.question), "choices": choices}
    return wording


def _worded_hint(hint: str) -> str:
    words = words_in(hint)
    return simulator.translate(words.fields(), gettext)["message"] if words else in_language(hint)


def answer_to(prediction: Prediction) -> PredictionAnswer:
    return {"answer": prediction.answer, "why": in_language(prediction.why)}


def worded_diagnosis(found: Problem) -> Problem:
    if "template" not in found:
        return {**found, "message": in_language(found["message"])}
    translated: Problem = simulator.translate(found, gettext)
    return translated
