"""What the walker says when it stops."""

from simulator.rig import Refused
from simulator.rigs.walker.commands import SetLength
from simulator.rigs.walker.leg import Leg
from simulator.rigs.walker.linkage.jams import Jam
from simulator.rigs.walker.world import Log
from simulator.wording import Words, gettext_noop, say

_MISFITS = {
    "stretched": gettext_noop("Bars {first} and {second} are too short to meet."),
    "folded": gettext_noop("Bars {first} and {second} are too different in length to meet."),
}
_JAMS = {
    "stretched": gettext_noop("Bars {first} and {second} are pulled straight and cannot reach."),
    "folded": gettext_noop("Bars {first} and {second} are folded flat and cannot close any more."),
}


def _cause(templates: dict[str, str], leg: Leg, jam: Jam) -> Words:
    step = next(step for step in leg.mechanism.steps if step.pin == jam.pin)
    first, second = (
        next(bar.id for bar in leg.linkage.bars if set(bar.pins) == {step.pin, end})
        for end in (step.first, step.second)
    )
    return say(templates[jam.cause], first=first, second=second)


def jammed(index: int, leg: Leg, jam: Jam, safe_deg: float) -> Refused:
    template = gettext_noop(
        "The leg jams at pin {pin}, with the crank at {angle}°. {cause} Change a length first."
    )
    words = say(template, pin=jam.pin, angle=round(safe_deg, 1), cause=_cause(_JAMS, leg, jam))
    label = say(gettext_noop("jam at pin {pin}"), pin=jam.pin)
    return Refused(index, "jam", label, words, {"pin": jam.pin, "safeAngleDeg": safe_deg})


def unassembled(index: int, command: SetLength, leg: Leg, jam: Jam, safe_deg: float) -> Refused:
    template = gettext_noop(
        "With bar {bar} at {length}, the leg does not fit together at pin {pin}. {cause} "
        "Try another length, or change another bar first."
    )
    cause = _cause(_MISFITS, leg, jam)
    words = say(template, bar=command.bar, length=command.length, pin=jam.pin, cause=cause)
    label = say(gettext_noop("pin {pin} does not fit"), pin=jam.pin)
    details = {"pin": jam.pin, "barId": command.bar, "safeAngleDeg": safe_deg}
    return Refused(index, "cannot-assemble", label, words, details)


def tripped(index: int, leg: Leg, log: Log, safe_deg: float) -> Refused:
    template = gettext_noop(
        "The driftwood is {height} high, but the foot lifts only {lift}. "
        "Change a length to make a higher step."
    )
    words = say(template, height=log.height, lift=leg.lift)
    details = {"driftwoodAt": log.at, "safeAngleDeg": safe_deg}
    return Refused(index, "driftwood", say(gettext_noop("step too low")), words, details)
