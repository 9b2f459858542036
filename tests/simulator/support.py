"""Shorthand for programs, the vector files, and a clock that tests turn by hand."""

import json
from functools import cache
from pathlib import Path

from simulator import Playback, load_challenge, parse_control, record

VECTORS = Path(__file__).parent / "vectors"


def document(name="tall-arm"):
    return json.loads((VECTORS / f"{name}.challenge.json").read_text())


@cache
def challenge(name="tall-arm"):
    return load_challenge(document(name))


def every_block(name="tall-arm", **world):
    """The document with all of the arm's blocks allowed, and these changes to its world."""
    changed = document(name)
    changed["blocks"] += ["turn-joint", "set-cutter", "move-tool"]
    changed["world"] |= world
    return changed


def cases(name):
    return [json.loads(line) for line in (VECTORS / f"{name}.cases.jsonl").read_text().splitlines()]


def program(*nodes):
    return {"nodes": list(nodes)}


def move(joint, angle, **more):
    return {"type": "set-joint-angle", "jointId": joint, "angleDeg": angle, **more}


def turn(joint, by, **more):
    return {"type": "turn-joint", "jointId": joint, "byDeg": by, **more}


def cutter(on, **more):
    return {"type": "set-cutter", "on": on, **more}


def tool_to(x, y, z, **more):
    return {"type": "move-tool", "x": x, "y": y, "z": z, **more}


def wait(ms, **more):
    return {"type": "wait", "durationMs": ms, **more}


def repeat(count, *body, **more):
    return {"type": "repeat", "count": count, "body": list(body), **more}


def assert_storable(value):
    """Strict JSON in UTF-8, with no NUL, which PostgreSQL refuses."""
    text = json.dumps(value, allow_nan=False, ensure_ascii=False)
    assert json.loads(text.encode()) == value
    assert "\\u0000" not in text.replace("\\\\", "")


class Viewer:
    """Drives a Playback as a socket would, and keeps what a browser would keep."""

    def __init__(self, loaded, played=None):
        self.now = 1000.0
        self.challenge, self.program = loaded, played
        self.playback = Playback(
            loaded.slug, loaded.initial_pose, loaded.idle_completion, lambda: self.now
        )
        self.frames, self.log, self.state = [], [], None
        self._take(self.playback.snapshot())

    def send(self, kind, **fields):
        control = parse_control({"type": kind, "program": self.program, **fields})
        needed = self.playback.needs_recording(control)
        recording = record(self.challenge, control.program) if needed else None
        return self._take(self.playback.handle(control, recording))

    def wait(self, seconds=float("inf")):
        """Lets time pass, ticking when due; by default until playback comes to rest."""
        while (due := self.playback.seconds_until_due()) is not None and due <= seconds:
            self.now += due
            seconds -= due
            assert self._take(self.playback.tick())
        if seconds != float("inf"):
            self.now += seconds

    @property
    def events(self):
        return [event for frame in self.frames for event in frame["events"]]

    def _take(self, messages):
        for message in messages:
            if message["type"] == "frames":
                self.frames = ([] if message["fresh"] else self.frames) + message["frames"]
            elif message["type"] == "log":
                self.log += [line["text"] for line in message["lines"]]
            elif message["type"] == "state":
                self.state = message
        return messages
