"""Which of a challenge's known mistakes a run behaves like, however its program is spelt."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from typing_extensions import TypedDict

from simulator.challenge import Challenge
from simulator.diagnosis.advice import RUNAWAY
from simulator.run import Run, replay
from simulator.world_run import WorldRun

# In a pose's own units, and in points of completion.
_SAME_POSE, _SAME_COMPLETION = 0.01, 0.05
# Of two runs that both do the job, the share by which their counts of commands may differ.
_SAME_EFFORT = 0.25


class InWorld(TypedDict):
    refusal: str | None
    # The codes of the rig's feedback.
    remarks: list[str]
    completion: float
    beatsIdle: bool
    commands: int
    pose: dict[str, float]


class Behaviour(TypedDict):
    stars: int
    worlds: list[InWorld]


class KnownSlip(TypedDict):
    """Plain JSON without the program, so that a site with no server gives nothing away."""

    behaviour: Behaviour
    hint: str


_known: WeakKeyDictionary[Challenge, list[KnownSlip]] = WeakKeyDictionary()


def known_slips(challenge: Challenge) -> list[KnownSlip]:
    shown = challenge.shown()
    if shown not in _known:
        _known[shown] = [
            KnownSlip(behaviour=behaviour_of(replay(shown, slip.program)), hint=slip.hint)
            for slip in shown.slips
        ]
    return _known[shown]


def slip_like(run: Run, slips: Sequence[KnownSlip]) -> int | None:
    """The place of the first that ends just as it does, or else of the only one with its effect."""
    seen = behaviour_of(run)
    alike = [
        (place, slip["behaviour"])
        for place, slip in enumerate(slips)
        if _same_outcome(seen, slip["behaviour"])
    ]
    for place, known in alike:
        if all(map(_same_pose, seen["worlds"], known["worlds"])):
            return place
    # There are too many ways to do nothing, or to crash, for those to point to one mistake.
    if not any(world["beatsIdle"] or world["refusal"] in RUNAWAY for world in seen["worlds"]):
        return None
    told = [place for place, known in alike if _remarks(known) == _remarks(seen)]
    return told[0] if len(told) == 1 else None


def behaviour_of(run: Run) -> Behaviour:
    return Behaviour(stars=run.summary()["stars"], worlds=[_in_world(each) for each in run.worlds])


def _in_world(run: WorldRun) -> InWorld:
    refusal, motions = run.refusal(), run.motions()
    pose = motions[-1].keyframes[-1][1] if motions else run.world.machine.initial_pose
    return InWorld(
        refusal=refusal["reason"] if refusal else None,
        remarks=sorted({remark["code"] for remark in run.feedback()}),
        completion=float(run.sweep.completion),
        beatsIdle=bool(run.sweep.completion > run.world.idle_completion),
        commands=run.executed,
        pose={name: float(value) for name, value in pose.items()},
    )


def _same_outcome(one: Behaviour, other: Behaviour) -> bool:
    if (one["stars"], len(one["worlds"])) != (other["stars"], len(other["worlds"])):
        return False
    return all(
        a["refusal"] == b["refusal"]
        and abs(a["completion"] - b["completion"]) <= _SAME_COMPLETION
        and (one["stars"] < 2 or abs(a["commands"] - b["commands"]) <= _SAME_EFFORT * b["commands"])
        for a, b in zip(one["worlds"], other["worlds"], strict=True)
    )


def _same_pose(one: InWorld, other: InWorld) -> bool:
    a, b = one["pose"], other["pose"]
    return a.keys() == b.keys() and all(abs(a[name] - b[name]) <= _SAME_POSE for name in a)


def _remarks(behaviour: Behaviour) -> list[list[str]]:
    return [world["remarks"] for world in behaviour["worlds"]]
