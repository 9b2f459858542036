"""The studio's work in the replay pool. Documents go in and come out as JSON text."""

import json
from collections.abc import Callable
from typing import Any

import simulator
from simulator.authoring import making
from simulator.authoring.settings import settings_of
from simulator.protocol import Problem
from simulator.worlds import no_such_world


def attempt(job: Callable[..., Any], document: str, *more: Any) -> tuple[str, list[Problem]]:
    """A job's answer, or why there is none."""
    try:
        return json.dumps(job(json.loads(document), *more)), []
    except simulator.BadChallenge as bad:
        return "null", bad.problems


def playable(document: dict[str, Any]) -> dict[str, Any]:
    mended = making.playable(document)
    try:
        simulator.load_challenge(mended)
    except simulator.BadChallenge:
        # An edit may have spoilt the target, which only playing can make again.
        mended = making.playable(document | {"reference": None})
        simulator.load_challenge(mended)
    return mended


def with_reference(document: dict[str, Any], program: str) -> dict[str, Any]:
    return making.with_reference(document, json.loads(program))


def world_presets(document: dict[str, Any], number: int) -> dict[str, Any]:
    settings = settings_of(document)
    if number >= len(settings):
        raise simulator.BadChallenge([no_such_world()])
    return making.world_presets(document | {"world": settings[number].world})
