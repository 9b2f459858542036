"""Runs in the browser's worker, where it does the socket's job. It imports only the engine."""

import json
import time
from collections.abc import Sequence

import simulator
from simulator.protocol import EngineMessage, InspectControl


class Session:
    """One challenge's playback. Everything crosses to and from JavaScript as JSON text."""

    def __init__(self, document: str, catalogue: str) -> None:
        self._catalogue: dict[str, str] = json.loads(catalogue)
        self._challenge = simulator.load_challenge(json.loads(document)).shown()
        self._playback = simulator.Playback.of(self._challenge, time.monotonic)

    def greet(self) -> str:
        return self._answer(self._playback.snapshot())

    def tick(self) -> str:
        return self._answer(self._playback.tick())

    def handle(self, text: str) -> str:
        sent = json.loads(text)
        try:
            control = simulator.parse_control(sent)
        except simulator.BadControl as error:
            return self._answer(
                [{"type": "error", "control": sent.get("type"), "errors": error.problems}]
            )
        challenge, world, program = self._challenge, self._playback.world, sent.get("program")
        if isinstance(control, InspectControl):
            asked = (control.source_block_id, control.request_id, True, world, control.faces)
            return self._answer([simulator.inspect_program(challenge, program, *asked)])
        recording = None
        if self._playback.needs_recording(control):
            recording = simulator.record(challenge, program, world, sent.get("trace", False))
        return self._answer(self._playback.handle(control, recording))

    def diagnose(self, text: str) -> str:
        asked = json.loads(text)
        found = simulator.diagnose(self._challenge, asked["program"], slips=asked["slips"])
        return json.dumps(simulator.translate(found, self._gettext))

    def _answer(self, messages: Sequence[EngineMessage]) -> str:
        worded = [
            message if message["type"] == "frames" else simulator.translate(message, self._gettext)
            for message in messages
        ]
        return json.dumps({"messages": worded, "dueInS": self._playback.seconds_until_due()})

    def _gettext(self, template: str) -> str:
        return self._catalogue.get(template, template)
