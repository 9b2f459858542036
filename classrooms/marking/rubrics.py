"""A rubric: criteria, each judged at one of a few levels, and its share of a grade."""

from collections.abc import Mapping
from math import fsum

from django.utils.translation import gettext, gettext_noop

from classrooms.marking.schemas import Rubric

Chosen = Mapping[str, str]


READY_WEIGHT = 40
_LEVELS = [
    (gettext_noop("Starting out"), 25),
    (gettext_noop("On the way"), 50),
    (gettext_noop("Well done"), 75),
    (gettext_noop("Going further"), 100),
]
_CRITERIA = {
    gettext_noop("Planning"): [
        gettext_noop("Steps are guesses."),
        gettext_noop("Part of the job is planned."),
        gettext_noop("Every step has a purpose."),
        gettext_noop("The plan would also work if the job changed."),
    ],
    gettext_noop("Clear program"): [
        gettext_noop("It is hard to follow."),
        gettext_noop("It has spare or repeated steps."),
        gettext_noop("It is tidy and easy to follow."),
        gettext_noop("Loops, names or functions make it simple."),
    ],
    gettext_noop("Testing and improving"): [
        gettext_noop("Mistakes were left in."),
        gettext_noop("Some mistakes were fixed."),
        gettext_noop("Mistakes were found and fixed."),
        gettext_noop("It was made better even after it worked."),
    ],
}
_READY_WORDS = {name for name, _worth in _LEVELS}.union(_CRITERIA, *_CRITERIA.values())


def ready_made() -> Rubric:
    return {
        "levels": [
            {"key": str(index), "name": name, "worth": worth}
            for index, (name, worth) in enumerate(_LEVELS)
        ],
        "criteria": [
            {
                "key": str(index),
                "name": name,
                "descriptions": {str(level): text for level, text in enumerate(texts)},
            }
            for index, (name, texts) in enumerate(_CRITERIA.items())
        ],
    }


def shown_words(stored: str) -> str:
    """The ready-made words are stored in English, so that everyone reads them in their language."""
    return gettext(stored) if stored in _READY_WORDS else stored


def stored_words(shown: str) -> str:
    return next((words for words in sorted(_READY_WORDS) if gettext(words) == shown), shown)


def translated(rubric: Rubric) -> Rubric:
    return {
        "levels": [{**level, "name": shown_words(level["name"])} for level in rubric["levels"]],
        "criteria": [
            {
                "key": one["key"],
                "name": shown_words(one["name"]),
                "descriptions": {k: shown_words(text) for k, text in one["descriptions"].items()},
            }
            for one in rubric["criteria"]
        ],
    }


def _worths(rubric: Rubric, chosen: Chosen) -> list[float]:
    worth = {level["key"]: level["worth"] for level in rubric["levels"]}
    keys = (chosen.get(criterion["key"]) for criterion in rubric["criteria"])
    return [worth[key] for key in keys if key in worth]


def is_complete(rubric: Rubric, chosen: Chosen) -> bool:
    return len(_worths(rubric, chosen)) == len(rubric["criteria"])


def rubric_mark(rubric: Rubric, chosen: Chosen) -> float | None:
    """The mean over the criteria that were judged, so that adding one later costs nobody marks."""
    worths = _worths(rubric, chosen)
    return fsum(worths) / len(worths) if worths else None


def combined(automatic: float | None, by_rubric: float | None, weight: int) -> float | None:
    """Until there is a rubric mark, the automatic one stands alone."""
    if by_rubric is None:
        return automatic
    return ((automatic or 0) * (100 - weight) + by_rubric * weight) / 100
