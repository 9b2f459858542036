"""What a challenge's machine, ideas and kind of work are called."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from simulator.rigs import rig_class, rig_names

CONCEPTS = {
    "sequence": _("Sequence"),
    "coordinates": _("Coordinates"),
    "repeat": _("Repeat loops"),
    "variables": _("Variables"),
    "sensors": _("Sensors"),
    "if": _("If"),
    "while": _("While loops"),
    "for": _("For loops"),
    "functions": _("Functions"),
    "lists": _("Lists"),
    "feedback": _("Feedback control"),
    "debugging": _("Debugging"),
}
# Making a program is the usual work, and needs no label.
WORK = {
    "modify": _("Change it"),
    "fix": _("Find the bug"),
    "order": _("Put in order"),
    "predict": _("Predict"),
    "investigate": _("Investigate"),
}


def machines() -> dict[str, str]:
    return {rig: gettext(rig_class(rig).author().title or rig) for rig in rig_names()}
