"""The editor's words for its blocks, read from its own catalogue so that paper matches screen."""

from functools import cache

from django.conf import settings
from django.utils.translation import get_language
from django.utils.translation.trans_real import DjangoTranslation

# By node type: the colour's name, and the label.
STATEMENTS = {
    "set-joint-angle": ("motion", "set {jointId} to {angleDeg} °"),
    "turn-joint": ("motion", "turn {jointId} by {byDeg} °"),
    "move-tool": ("motion", "move to x {x} y {y} z {z}"),
    "move-to": ("motion", "move to x {x} y {y} z {z}"),
    "move-by": ("motion", "move by x {x} y {y} z {z}"),
    "turn-crank": ("motion", "turn crank by {byDeg} °"),
    "set-bar-length": ("tool", "set bar {barId} to {length}"),
    "set-cutter": ("tool", "switch cutter {on}"),
    "grip": ("tool", "grip"),
    "release": ("tool", "release"),
    "wait": ("control", "wait {durationMs} ms"),
    "repeat": ("control", "repeat {count} times"),
    "while": ("control", "repeat while {condition}"),
    "for": ("control", "for each {name} in {in}"),
    "break": ("control", "leave the loop"),
    "if": ("logic", "if {condition}"),
    "elif": ("logic", "else if {condition}"),
    "else": ("logic", "else"),
    "set": ("variables", "set {name} to {value}"),
    "change": ("variables", "change {name} by {op} {value}"),
    "append": ("lists", "add {value} to {list}"),
    "print": ("text", "print {values}"),
    "def": ("functions", "define {name} with {params}"),
    "return": ("functions", "return {value}"),
}
# By how many numbers `range` is given.
COUNTING = {
    1: "count {name} from 0 until {stop}",
    2: "count {name} from {start} until {stop}",
    3: "count {name} from {start} until {stop} in steps of {step}",
}
# Sensors and built-in functions, by their names in Python.
CALLS = {
    "order": "order: {which}",
    "joint_angle": "angle of {which}",
    "head_distance": "distance to head",
    "hair_distance": "distance to hair",
    "hair_cut": "hair cut so far",
    "height_below": "height below",
    "thing_below": "thing below",
    "holding": "holding something?",
    "load_mass": "mass held",
    "tension": "tension in cord {which}",
    "flag_distance": "distance to flag",
    "log_distance": "distance to log",
    "log_height": "height of log",
    "overhang_distance": "distance to overhang",
    "overhang_room": "room under overhang",
    "air_left": "air left",
    "step_lift": "step lift",
    "step_length": "step length",
    "would_jam": "would jam?",
    "bar_length": "length of bar {which}",
    "len": "length of {list}",
    "round": "round {value}",
}
AXES = {"gripper": "gripper {axis}", "tool": "cutter {axis}"}
NAMES = {"abs": "absolute value", "min": "smallest", "max": "largest"}
JOINTS = {
    "baseYaw": "Base Yaw",
    "shoulderRoll": "Shoulder Roll",
    "shoulder": "Shoulder",
    "elbow": "Elbow",
    "wrist": "Wrist",
}
SIGNS = {"-": "−", "*": "×", "/": "÷", "<=": "≤", ">=": "≥", "==": "=", "!=": "≠"}
WORDED_SIGNS = {"in": "is in", "not in": "is not in", "%": "mod", "//": "÷ rounded down"}


def editors_words(label: str) -> str:
    return _catalogue(get_language()).gettext(label)


@cache
def _catalogue(language: str) -> DjangoTranslation:
    folders = [str(path) for path in settings.LOCALE_PATHS]
    return DjangoTranslation(language, domain="djangojs", localedirs=folders)
