"""The studio's work in the replay pool. Documents go in and come out as JSON text."""

import json
from collections.abc import Callable
from typing import Any

import simulator
from simulator import authoring
from simulator.protocol import Problem


def attempt(job: Callable[..., Any], document: str, *more: Any) -> tuple[str, list[Problem]]:
    """A job's answer, or why there is none."""
    try:
        return json.dumps(job(json.loads(document), *more)), []
    except simulator.BadChallenge as bad:
        return "null", bad.problems


def playable(document: dict[str, Any]) -> dict[str, Any]:
    mended = authoring.playable(document)
    try:
        simulator.load_challenge(mended)
    except simulator.BadChallenge:
        # An edit may have spoilt the target, which only playing can make again.
        mended = authoring.playable(document | {"reference": None})
        simulator.load_challenge(mended)
    return mended


def with_reference(document: dict[str, Any], program: str) -> dict[str, Any]:
    return authoring.with_reference(document, json.loads(program))
