"""A student's mistake, with an example of it that a class may be shown."""

from functools import lru_cache
from typing import Any, Literal, NamedTuple

from typing_extensions import TypedDict

from simulator.challenge import Challenge
from simulator.diagnosis.causes import diagnose
from simulator.language.anonymous import anonymous, texts_in
from simulator.language.reading import nodes_of
from simulator.protocol import Problem


class Example(TypedDict):
    nodes: list[Any]
    # What it was written in.
    face: Literal["blocks", "python"]
    problem: Problem


class Found(NamedTuple):
    code: str
    # None if the mistake goes with the author's words.
    example: Example | None


def mistake_in(challenge: Challenge, program: Any, failed_hidden: bool = False) -> Found | None:
    """As `diagnose`, except that running the starter is nobody's mistake."""
    found = diagnose(challenge, program, failed_hidden)
    if found is None:
        return None
    nodes = _anonymous(challenge, program)
    if not nodes or (challenge.starter and nodes == _anonymous(challenge, challenge.starter)):
        return None
    # Asked again, since the first answer may quote a name.
    again = diagnose(challenge, {"nodes": nodes}, failed_hidden)
    if again is None or again["code"] != found["code"]:
        return Found(found["code"], None)
    face: Literal["blocks", "python"] = "blocks" if "nodes" in program else "python"
    return Found(found["code"], Example(nodes=nodes, face=face, problem=again))


def _anonymous(challenge: Challenge, program: Any) -> list[Any]:
    vocabulary = challenge.vocabulary
    return anonymous(nodes_of(program, vocabulary), vocabulary, _own_words(challenge))


@lru_cache(maxsize=16)
def _own_words(challenge: Challenge) -> frozenset[str]:
    given = [program for program in (challenge.starter, challenge.reference) if program]
    programs = [nodes_of(program, challenge.vocabulary) for program in given]
    public = challenge.to_public()
    return frozenset(texts_in([public, programs, dict(challenge.machine.sensors)]))
