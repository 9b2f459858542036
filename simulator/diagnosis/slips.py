"""Which of a challenge's known mistakes a run behaves like, however its program is spelt."""

from typing import Any

from simulator.run import Run, replay
from simulator.world_run import WorldRun


def slip_like(run: Run) -> int | None:
    """Its place among the challenge's slips. `run` is in the shown worlds."""
    behaviour = _behaviour(run)
    for number, slip in enumerate(run.challenge.slips if run.worlds else ()):
        if _behaviour(replay(run.challenge, slip.program)) == behaviour:
            return number
    return None


def _behaviour(run: Run) -> list[Any]:
    return [run.summary()["stars"], *map(_in_world, run.worlds)]


def _in_world(run: WorldRun) -> Any:
    refusal, motions = run.refusal(), run.motions()
    pose = motions[-1].keyframes[-1][1] if motions else run.world.machine.initial_pose
    end = {name: round(value, 2) for name, value in pose.items()}
    return refusal and refusal["reason"], round(run.sweep.completion, 1), end
