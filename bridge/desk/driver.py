"""Takes a device through a run, one acknowledged command at a time. It does no I/O itself."""

import math
import uuid
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from bridge.desk.messages import SILENCE_S, Ack, Command, Publish, Report, Stop
from bridge.desk.profile import CannotSend, Move, Profile
from bridge.schemas import DeviceMessage
from simulator.protocol import Pose

# The repeats also tell the device that the bridge is still there.
REPEAT_EVERY_S = 0.4
OVERDUE_AFTER_S = 5.0


class Driver:
    def __init__(self, profile: Profile, publish: Publish, clock: Callable[[], float]) -> None:
        self._profile, self._publish, self._clock = profile, publish, clock
        self._heard_at = -math.inf
        self._pose: Pose | None = None
        self._note = ""
        self._moves: list[Move] = []
        self._command: Command | None = None
        self._sent_at = self._due_at = 0.0

    def start(self, keyframes: Sequence[Mapping[str, Any]]) -> None:
        try:
            if self._command:
                raise CannotSend("A run is under way.")
            if self._is_silent():
                raise CannotSend("The device is silent.")
            self._moves = self._profile.moves_for(keyframes)
        except CannotSend as refusal:
            self._note = f"Not sent. {refusal}"
            return
        self._note = ""
        self._begin_move(uuid.uuid4().hex, 0)

    def stop(self, note: str) -> None:
        self._publish("stop", Stop(run=self._command.run if self._command else None))
        if self._command:
            self._command, self._note = None, note

    def hear(self, topic: str, payload: bytes) -> None:
        """Raises ValueError for a payload that is not the topic's message."""
        if topic == "pose":
            self._pose = self._profile.pose_of(Report.model_validate_json(payload).servos)
            self._heard_at = self._clock()
        elif topic == "ack":
            self._take(Ack.model_validate_json(payload))
        elif topic == "stop" and self._command and not _is_for_another(payload, self._command.run):
            self._command, self._note = None, "Stopped from the stop topic."

    def tick(self) -> None:
        if self._command is None:
            return
        if self._is_silent():
            self.stop("Halted: the device went silent.")
        elif self._clock() > self._due_at:
            self.stop("Halted: the device did not finish a move in time.")
        elif self._clock() - self._sent_at >= REPEAT_EVERY_S:
            self._send(self._command)

    def status(self) -> DeviceMessage:
        if self._is_silent():
            return {"type": "device", "state": "silent", "note": self._note, "pose": None}
        return {
            "type": "device",
            "state": "running" if self._command else "ready",
            "note": self._note,
            "pose": self._pose,
        }

    def _take(self, ack: Ack) -> None:
        if self._command is None or (ack.run, ack.seq) != (self._command.run, self._command.seq):
            return
        if ack.status == "refused":
            self.stop("Halted: the device refused a move.")
        elif ack.status == "done" and ack.seq + 1 < len(self._moves):
            self._begin_move(ack.run, ack.seq + 1)
        elif ack.status == "done":
            self._command, self._note = None, "Finished."

    def _begin_move(self, run: str, seq: int) -> None:
        servos, duration_ms = self._moves[seq]
        self._due_at = self._clock() + duration_ms / 1000 + OVERDUE_AFTER_S
        self._send(Command(run=run, seq=seq, servos=servos, duration_ms=duration_ms))

    def _send(self, command: Command) -> None:
        self._command, self._sent_at = command, self._clock()
        self._publish("command", command)

    def _is_silent(self) -> bool:
        return self._clock() - self._heard_at > SILENCE_S


def _is_for_another(payload: bytes, run: str) -> bool:
    """Our own stop of the last run may come back late. Anything unreadable is a stop."""
    try:
        return Stop.model_validate_json(payload).run not in (None, run)
    except ValueError:
        return False
