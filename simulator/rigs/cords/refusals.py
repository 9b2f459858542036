"""Why the gripper stopped, in words for the student and keys for the result."""

from typing import Any

from simulator.rig import Refused
from simulator.rigs.cords.contact import Contact
from simulator.rigs.cords.overload import Overload
from simulator.rigs.cords.tension import CORDS, Floats
from simulator.rigs.cords.world import GAP, HANG, CordsWorld, Triple
from simulator.wording import Words, gettext_noop, say

_BUMP = gettext_noop("Stopped: {part} would bump into {obstacle}. Go higher first, or go around.")
_SNAG = gettext_noop(
    "Stopped: {part} would catch on {obstacle}. Keep the gripper higher, or further away from it."
)
_STRAIN = gettext_noop(
    "Stopped: cord {cord} would pull more than {limit} N. Cords pull harder when the gripper is "
    "high, or near their corner. Try a lower path, nearer the middle of the room."
)
_TOO_HEAVY = gettext_noop(
    "Stopped: lifting {thing} here would make cord {cord} pull more than {limit} N. "
    "Try gripping it from lower down."
)
_FALL = gettext_noop(
    "Stopped: {thing} would fall {fall} m. Lower the gripper to z {z} before you release it."
)


def contact_names(world: CordsWorld, contact: Contact, held: int | None) -> dict[str, Words]:
    thing = contact.solid - len(world.furniture)
    obstacle = world.name_of(thing) if thing >= 0 else world.furniture[contact.solid].name
    if contact.part == "gripper":
        part = say(gettext_noop("the gripper"))
    elif contact.part == "load" and held is not None:
        part = world.name_of(held)
    else:
        part = say(gettext_noop("cord {cord}"), cord=contact.part[-1].upper())
    return {"part": part, "obstacle": obstacle}


def for_contact(world: CordsWorld, contact: Contact, held: int | None) -> Refused:
    names = contact_names(world, contact, held)
    thing = contact.solid - len(world.furniture)
    details: dict[str, Any] = {"part": contact.part, "point": contact.point.tolist()}
    if thing >= 0:
        details |= {"obstacle": world.things[thing].kind, "thing": thing}
    else:
        details |= {"obstacle": world.furniture[contact.solid].kind, "furniture": contact.solid}
    label = say(gettext_noop("{part} meets {obstacle}"), **names)
    words = say(_SNAG if contact.part.startswith("cord") else _BUMP, **names)
    return Refused(contact.leg, "collision", label, words, details)


def for_overload(
    world: CordsWorld, overload: Overload, knot: Floats, lifted: int | None
) -> Refused:
    """`lifted` is the thing whose gripping overloads the cord, if it is not a move that does."""
    cord, limit = CORDS[overload.cord], world.limit_n
    if lifted is None:
        words = say(_STRAIN, cord=cord, limit=limit)
    else:
        words = say(_TOO_HEAVY, thing=world.name_of(lifted), cord=cord, limit=limit)
    details = {"part": f"cord-{cord.lower()}", "point": knot.tolist()}
    label = say(gettext_noop("overload in cord {cord}"), cord=cord)
    return Refused(overload.leg, "overload", label, words, details)


def for_fall(world: CordsWorld, command: int, thing: int, knot: Triple, landing: Triple) -> Refused:
    fall, highest = round(knot[2] - HANG - landing[2], 6), round(landing[2] + HANG + GAP, 6)
    words = say(_FALL, thing=world.name_of(thing), fall=fall, z=highest)
    details = {"part": "load", "point": list(landing)}
    return Refused(command, "drop", say(gettext_noop("too far to fall")), words, details)
