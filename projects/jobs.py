"""Projects' work in the replay pool, for `challenges.studio.engine.ask_engine`."""

from typing import Any

import simulator
from simulator.authoring.free_play import free_document


def with_world(world: dict[str, Any] | None, rig: str) -> dict[str, Any]:
    return free_document(rig, world)


def with_program(document: dict[str, Any]) -> dict[str, Any]:
    """The document, if its starter can start."""
    challenge = simulator.load_challenge(document)
    if problems := simulator.check_program(challenge, challenge.starter):
        raise simulator.BadChallenge(problems)
    return document
