"""What the walker says when it stops."""

from simulator.rig import Refused
from simulator.rigs.walker.commands import SetLength
from simulator.rigs.walker.leg import Leg
from simulator.rigs.walker.linkage.jams import Jam
from simulator.rigs.walker.world import Air, Log, Overhang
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


def stopped(index: int, leg: Leg, cause: Log | Overhang | Air | None, safe_deg: float) -> Refused:
    """With no cause, by the wall."""
    details = {"safeAngleDeg": safe_deg}
    if isinstance(cause, Log):
        return tripped(index, leg, cause, safe_deg)
    if isinstance(cause, Overhang):
        template = gettext_noop(
            "The overhang has room for a lift of {room}, but the step lifts {lift}, so the sails "
            "hit it. Take lower steps until the whole beast is through."
        )
        words = say(template, room=cause.room, lift=leg.lift)
        label = say(gettext_noop("step too high"))
        return Refused(index, "overhang", label, words, details | {"overhangAt": cause.at})
    if isinstance(cause, Air):
        template = gettext_noop(
            "The air has run out. A whole turn uses as much as the step lifts, which is now {lift}."
        )
        if cause.per_start:
            template = gettext_noop(
                "The air has run out. Every start of the crank uses {start}, and a whole turn uses "
                "as much as the step lifts, which is now {lift}."
            )
        values = {"start": cause.per_start} if cause.per_start else {}
        words = say(template, lift=leg.lift, **values)
        return Refused(index, "out-of-air", say(gettext_noop("out of air")), words, details)
    words = say(gettext_noop("The beast bumped into the wall behind the flag. Stop sooner."))
    return Refused(index, "wall", say(gettext_noop("hit the wall")), words, details)
