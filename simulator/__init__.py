"""The rules of Rigroom: pure Python, with no web, storage or clock.

>>> challenge = load_challenge(blank_document("cords"))
>>> replay(challenge, {"nodes": [{"type": "wait", "durationMs": 250}]}).to_json()["outcome"]
'completed'
"""

import released  # noqa: F401
from simulator.authoring.making import blank_document, make_variant, surprise, with_reference
from simulator.authoring.publishing import check_challenge
from simulator.challenge import Challenge, draw, load_challenge
from simulator.counts import with_whole_count
from simulator.diagnosis.causes import diagnose
from simulator.errors import BadChallenge, BadControl
from simulator.hiding import first_failed_hidden_world, for_student
from simulator.language.faces import bare_program, faces_of
from simulator.language.limits import MAX_PROGRAM_BYTES
from simulator.playback.inspection import inspect_program
from simulator.playback.player import Playback, parse_control
from simulator.playback.recording import Recording, record
from simulator.rigs import rig_names
from simulator.run import ENGINE_VERSION, Run, check_program, replay
from simulator.scoring import shown_score
from simulator.verdicts import refusals_in
from simulator.wording import translate

__all__ = [
    "ENGINE_VERSION",
    "MAX_PROGRAM_BYTES",
    "BadChallenge",
    "BadControl",
    "Challenge",
    "Playback",
    "Recording",
    "Run",
    "bare_program",
    "blank_document",
    "check_challenge",
    "check_program",
    "diagnose",
    "draw",
    "faces_of",
    "first_failed_hidden_world",
    "for_student",
    "inspect_program",
    "load_challenge",
    "make_variant",
    "parse_control",
    "record",
    "refusals_in",
    "replay",
    "rig_names",
    "shown_score",
    "surprise",
    "translate",
    "with_reference",
    "with_whole_count",
]
