"""A challenge with every key that says how it teaches. What must not leak starts with Z."""

import copy
from functools import cache

import simulator
from simulator.authoring.making import with_worlds
from simulator.rigs.walker.authoring import make_world
from simulator.rigs.walker.linkage import PRESETS

WALK = "while flag_distance() > 0:\n    turn_crank(30)"
WHOLE_TURNS = WALK.replace("30", "360")
EXACTLY = "while flag_distance() != 0:\n    turn_crank(45)"


def _beach(flag):
    goal = {"kind": "walk", "flag": flag, "stopWithin": 20}
    return make_world(PRESETS["jansen"], {}, goal=goal, maxTurns=10, crankSpeedDegPerSec=720)


@cache
def _made():
    groups = ["variables", "maths", "if", "while", "for", "functions", "lists", "sensors"]
    draft = simulator.blank_document("walker") | {
        "slug": "flag-lesson",
        "title": "Flag Lesson",
        "brief": "Stop at the flag.",
        "hints": ["Zfirst hint"],
        "blocks": ["turn-crank", "wait", "repeat", *groups],
        "moreWorlds": [{}, {"hidden": True}],
        "starter": {"nodes": [{"type": "turn-crank", "byDeg": 90}]},
        "concepts": ["while"],
        "work": "predict",
        "prediction": {
            "question": "Will it reach the flag?",
            "choices": ["It will", "It stops short"],
            "answer": 1,
            "why": "Zwhy a quarter turn is too little.",
        },
        "slips": [
            {"program": {"python": WHOLE_TURNS}, "hint": "Zwhole turns jump the mat."},
            {"program": {"python": EXACTLY}, "hint": "Zexactly never comes."},
        ],
        "lazy": [{"name": "Zlazy", "program": {"python": "turn_crank(360)"}}],
    }
    worlds = [_beach(flag) for flag in (355, 540, 285)]
    return simulator.with_reference(with_worlds(draft, worlds), {"python": WALK})


def flag_lesson():
    return copy.deepcopy(_made())
