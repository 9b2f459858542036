"""What a teacher is told of each kind of mistake, by the code that `simulator.diagnose` gives."""

from django.utils.translation import gettext_lazy as _

from challenges.catalogue.documents import loaded
from challenges.catalogue.languages import in_language
from challenges.models import ChallengeVersion

NAMES = {
    "stale-reading": _("Reads a sensor once, before the loop"),
    "question-never-changes": _("Nothing in a loop changes its question"),
    "exact-match": _("Waits for a sensor to give one exact number"),
    "endless-loop": _("A loop does not stop"),
    "loop-never-ran": _("A loop never runs"),
    "function-never-called": _("Makes a function and never calls it"),
    "always-yes": _('An "if" is always true'),
    "always-no": _('An "if" is never true'),
    "unused-variable": _("Sets a variable and never uses it"),
    "fixed-numbers": _("Uses fixed numbers where the worlds differ"),
    "bumped": _("Moves into something"),
    "overload": _("Pulls a cord too hard"),
    "drop": _("Lets go of a load too high up"),
    "leg-does-not-fit": _("Sets bars that cannot reach each other"),
    "step-too-low": _("Steps too low for a log"),
    "step-too-high": _("Steps too high for a rock"),
    "out-of-air": _("Runs out of air"),
    "too-many-moves": _("Asks for too many moves"),
    "too-many-changes": _("Changes the bars too often"),
    "off-the-list": _("Asks for an item past the end of a list"),
    "used-too-early": _("Uses a name before making it"),
    "bad-value": _("Gives a block a value that it cannot use"),
    "refused": _("Asks for a move that the robot refuses"),
    "missed-grip": _("Grips where there is nothing"),
    "wrong-order": _("Has blocks in the wrong order"),
    "still-holding": _("Never releases the load"),
    "wrong-way": _("Goes the wrong way"),
    "wrong-place": _("Works in the wrong place"),
    "too-much": _("Goes too far"),
    "too-little": _("Stops before the job is done"),
    "no-effect": _("Does none of the job yet"),
    "wrong-shape": _("Makes a footpath of the wrong shape"),
    "too-many-blocks": _("Does the job with too many blocks"),
    "too-many-steps": _("Does the job with too many commands"),
    "too-slow": _("Does the job too slowly"),
    "idea-not-used": _("Does the job without the idea being practised"),
    "hidden-world": _("Fails only in a hidden world"),
}
# Most programs pass through these on their way to being right.
UNFINISHED = ("too-little", "no-effect", "too-many-blocks", "too-many-steps", "too-slow")


def name_of(code: str, version: ChallengeVersion) -> str:
    """A slip that the challenge's author foresaw goes by the author's hint."""
    if code in NAMES:
        return str(NAMES[code])
    slips = {f"slip-{n}": slip.hint for n, slip in enumerate(loaded(version).slips, 1)}
    return in_language(slips[code]) if code in slips else code
