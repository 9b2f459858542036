"""The words for a move that is refused."""

from simulator.rigs.arm.clearance import Contact
from simulator.rigs.arm.joint_names import joint_name
from simulator.wording import Words, gettext_noop, say

_PARTS = {
    "upper-arm": gettext_noop("The upper arm"),
    "forearm": gettext_noop("The forearm"),
    "tool-shaft": gettext_noop("The tool's shaft"),
    "elbow": gettext_noop("The elbow"),
    "wrist": gettext_noop("The wrist"),
    "tip": gettext_noop("The cutter"),
}
_OBSTACLES = {
    "head": gettext_noop("the head"),
    "floor": gettext_noop("the floor"),
    "column": gettext_noop("the robot's column"),
    "robot-neck": gettext_noop("the robot's neck"),
    "robot-head": gettext_noop("the robot's own head"),
    "shoulder": gettext_noop("the robot's shoulder"),
    "upper-arm": gettext_noop("the robot's upper arm"),
    "elbow": gettext_noop("the robot's elbow"),
    "forearm": gettext_noop("the robot's forearm"),
}


def reason_for(contact: Contact) -> tuple[str, Words]:
    """The code, and the same for the log."""
    if contact.obstacle == "head":
        return "head-clearance", say(gettext_noop("head clearance"))
    return "self-collision", say(gettext_noop("self-collision"))


def explain(contact: Contact, joint: str, angle_deg: float, chose_angles: bool) -> Words:
    if chose_angles:
        advice = gettext_noop("Try a point further away from it, or go to another point first.")
    else:
        advice = gettext_noop("Try another angle, or move a different joint out of the way first.")
    return say(
        gettext_noop("{part} would touch {obstacle}, so {joint} stopped at {angle}°. {advice}"),
        part=say(_PARTS[contact.part]),
        obstacle=say(_OBSTACLES[contact.obstacle]),
        joint=joint_name(joint),
        angle=round(angle_deg, 1),
        advice=say(advice),
    )
