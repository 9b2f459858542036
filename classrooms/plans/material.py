"""The lessons and the frameworks of standards, read from the data files beside this one."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from classrooms.plans.paper_world import USUAL_RIG
from simulator.language.concepts import Concept

# Of the messages that students read, in the catalogues.
CONTEXT = "lesson"
FOLDER = Path(__file__).parent

Face = Literal["blocks", "python"]
Stage = Literal["sign_in", "starter", "explain", "challenges", "sharing", "worksheet", "exit"]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Example(Part):
    """A program in Python, and what it does. Pages show these facts, and tests hold them."""

    program: str = ""
    prints: list[str] = []
    # What each sensor reads once the program is over.
    ends: dict[str, float] = {}
    # The line on which the run is refused.
    stops_at: int | None = None
    # A trace table. Each row is the line that has just run, then a value for each column.
    columns: list[str] = []
    rows: list[list[float]] = []


class Question(Example):
    kind: Literal["trace", "predict", "bug", "write"] = "predict"
    rig: str = USUAL_RIG
    # All that a student reads of it, besides the program.
    ask: str
    why: str
    solution: Example | None = None


class CoreChallenge(Part):
    slug: str
    minutes: int
    guide: str


class Mistake(Part):
    sign: str
    remedy: str


class Lesson(Part):
    week: int
    title: str
    face: Face
    teaches: list[Concept]
    aims: list[str]
    prepare: str
    say: list[str]
    show: str
    words: dict[str, str]
    minutes: dict[Stage, int]
    core: list[CoreChallenge]
    mistakes: list[Mistake]
    support: str
    stretch: str
    stretch_challenges: list[str]
    starter: Question
    worksheet: list[Question]
    exit: Question

    @property
    def core_challenges(self) -> list[str]:
        return [challenge.slug for challenge in self.core]

    @property
    def questions(self) -> list[Question]:
        return [self.starter, *self.worksheet, self.exit]


class Evidence(Part):
    """Each of the challenges has all of the concepts."""

    concepts: list[Concept]
    challenges: list[str]
    needs: Literal["worlds", "python", "investigating"] | None = None


class Standard(Part):
    code: str
    # In our words, never the framework's.
    summary: str
    extent: Literal["full", "part", "none"]
    note: str = ""
    evidence: list[Evidence] = []

    @property
    def challenges(self) -> set[str]:
        return {slug for each in self.evidence for slug in each.challenges}


class Framework(Part):
    title: str
    about: str
    rest: str
    standard: list[Standard]


@cache
def lessons() -> list[Lesson]:
    return [Lesson.model_validate(data) for data in _read("lessons")]


@cache
def frameworks() -> list[Framework]:
    return [Framework.model_validate(data) for data in _read("frameworks")]


def _read(folder: str) -> Iterator[object]:
    for path in sorted((FOLDER / folder).glob("*.toml")):
        yield tomllib.loads(path.read_text(encoding="utf-8"))
