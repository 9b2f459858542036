"""The engine's own errors. Nothing else is raised for bad input."""

from collections.abc import Callable

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from simulator.complaints import complaint
from simulator.protocol import Problem
from simulator.wording import Words, excerpt, gettext_noop, problem, say

MAX_PROBLEMS = 20


class BadInput(ValueError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems[:MAX_PROBLEMS]

    def __str__(self) -> str:
        return "\n".join(found["message"] for found in self.problems)


class BadChallenge(BadInput):
    """A challenge does not load."""


class BadProgram(BadInput):
    """A program does not start."""


class BadControl(BadInput):
    """A playback control cannot be read."""


class BadBlock(Exception):
    """Raised by a rig for a block that is wrong wherever it stands."""

    def __init__(self, code: str, words: Words) -> None:
        super().__init__(code, words)
        self.code = code
        self.words = words


class BadCommand(Exception):
    """Raised by a rig for the command at `index`, which is wrong after those before it."""

    def __init__(self, index: int, code: str, words: Words) -> None:
        super().__init__(index, code, words)
        self.index = index
        self.code = code
        self.words = words


def problem_at(place: str, code: str, cause: Words | str) -> Problem:
    """A problem with one part of a document, such as `world.hair.voxelSize`."""
    return problem(code, say(gettext_noop("{place}: {cause}"), place=place, cause=cause))


def problems_of(
    error: ValidationError,
    code: str,
    *within: str,
    words: Callable[[ErrorDetails], Words | str] = complaint,
) -> list[Problem]:
    problems = []
    for detail in error.errors(include_url=False, include_input=False)[:MAX_PROBLEMS]:
        steps = (
            f"[{step}]" if isinstance(step, int) else f".{excerpt(step)}"
            for step in (*within, *detail["loc"])
        )
        place = "".join(steps).removeprefix(".") or "JSON"
        problems.append(problem_at(place, code, words(detail)))
    return problems
