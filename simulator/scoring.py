"""Scores, progress and stars."""

import math
from typing import Annotated, Self

from pydantic import Field, model_validator

from simulator.document import Document
from simulator.protocol import Metrics, Result, Score

COMMAND_COST = 0.25
# The progress that earns one star and two, and the final score that then earns the third.
ONE_STAR, TWO_STARS, THIRD_STAR = 50, 90, 95
# Rounding must not take a star from a run that is exactly on the line.
_ROUNDING = 1e-9


class Weights(Document):
    completion: float
    efficiency: float
    time: float

    @model_validator(mode="after")
    def _sum_to_one(self) -> Self:
        parts = (self.completion, self.efficiency, self.time)
        if min(parts) < 0 or abs(sum(parts) - 1) > 1e-6:
            raise ValueError(
                f"Weights must not be negative and must sum to 1; these sum to {sum(parts):.10g}"
            )
        return self


DEFAULT_WEIGHTS = Weights(completion=0.6, efficiency=0.25, time=0.15)


class Scoring(Document):
    weights: Weights = DEFAULT_WEIGHTS
    reference_program_cost: Annotated[float, Field(ge=0, le=1e9)]
    reference_time_ms: Annotated[float, Field(ge=0, le=1e12)]


def program_cost(metrics: Metrics) -> float:
    return metrics["sourceBlockCount"] + COMMAND_COST * metrics["executedCommandCount"]


def score_of(scoring: Scoring, completion: float, metrics: Metrics) -> Score:
    duration = metrics["estimatedDurationMs"]
    completion = _clamp(completion)
    efficiency = _clamp(100 * (scoring.reference_program_cost / program_cost(metrics)))
    time = _clamp(100 * (scoring.reference_time_ms / duration)) if duration else 100.0
    weights = scoring.weights
    final = weights.completion * completion + weights.efficiency * efficiency + weights.time * time
    return Score(completion=completion, efficiency=efficiency, time=time, final=_clamp(final))


def progress_of(completion: float, idle: float) -> float:
    """How much of the way from doing nothing to a perfect result was covered, 0 to 100."""
    return _clamp(100 * ((completion - idle) / (100 - idle))) if idle < 100 else 0.0


def gain_of(result: Result, starters: Result) -> float:
    """How much of the way from the starter's result to a perfect one was covered, 0 to 100."""
    if starters["progress"] < 100 - _ROUNDING:
        return progress_of(result["progress"], starters["progress"])
    reached, before = (
        each["score"]["final"] if each["score"] else 0 for each in (result, starters)
    )
    return progress_of(reached, before) if before < 100 - _ROUNDING else 0.0


def is_passed(progress: float) -> bool:
    """Whether one world was done well enough for two stars."""
    return progress >= TWO_STARS - _ROUNDING


def stars_of(progress: float, score: Score | None) -> int:
    if score is None or progress < ONE_STAR - _ROUNDING:
        return 0
    if not is_passed(progress):
        return 1
    return 2 if score["final"] < THIRD_STAR - _ROUNDING else 3


def shown_score(value: float, goal: float | None = None) -> float:
    """A score, grade or percentage to one decimal, in a way that never contradicts a verdict.

    It is the nearest tenth on the value's own side of `goal` and of every whole number, which is
    where stars and most pass marks lie. Only nothing is 0.0.

    >>> shown_score(65.66), shown_score(89.96)
    (65.7, 89.9)
    """
    tenths = math.floor(10 * (value + _ROUNDING) + 0.5)
    for line in (round(value),) if goal is None else (round(value), goal):
        tenths += (value >= line - _ROUNDING) - (tenths / 10 >= line - _ROUNDING)
    return max(tenths, 1 if value > _ROUNDING else 0) / 10


def _clamp(value: float) -> float:
    return max(0.0, min(100.0, value))
