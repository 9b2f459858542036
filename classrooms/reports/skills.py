"""What a student's work shows that they can do, in a parent's words."""

from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from simulator.learning.mastery import Learner

SKILLS = {
    "sequence": _("Put instructions in the right order to get a job done"),
    "coordinates": _("Use numbers to tell a machine exactly where to go"),
    "repeat": _("Spot a pattern, and have the computer repeat it"),
    "variables": _("Give a value a name, and use it as it changes"),
    "sensors": _("Use what a machine measures about the world around it"),
    "if": _("Write a program that makes its own decisions"),
    "while": _("Keep a machine working until the job is done"),
    "for": _("Work through a range of values, one at a time"),
    "functions": _("Break a big job into named parts that can be used again"),
    "lists": _("Keep many values in a list, and work with them"),
    "feedback": _("Make a machine measure and correct itself as it goes"),
    "debugging": _("Find a mistake in a program, and fix it"),
}
MOST_BEGUN = 3


class Skill(NamedTuple):
    words: str | Promise
    # How many different challenges that need it were solved.
    solved: int


def skills_of(learner: Learner, day: float) -> tuple[list[Skill], list[Skill]]:
    """Those that were made secure, and those begun. Without a success, nothing is claimed."""
    secure: list[Skill] = []
    begun: list[Skill] = []
    for concept, words in SKILLS.items():
        trace = learner.trace(concept)
        if solved := len({one.challenge for one in trace.evidence if one.is_solved}):
            (secure if trace.level(day) in ("secure", "faded") else begun).append(
                Skill(words, solved)
            )
    return secure, sorted(begun, key=lambda skill: -skill.solved)[:MOST_BEGUN]
