"""A device profile: which servo stands for which joint, and how far each can go."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel

from simulator.protocol import Pose


class CannotSend(Exception):
    """The whole run is refused, with nothing moved."""


class Move(NamedTuple):
    servos: dict[str, float]
    duration_ms: float


class _Model(BaseModel):
    # An unknown key is most likely a misspelt limit.
    model_config = ConfigDict(alias_generator=to_camel, extra="forbid", allow_inf_nan=False)


class Servo(_Model):
    name: Annotated[str, Field(min_length=1, max_length=40)]
    # servo angle = offsetDeg + scale × joint angle
    offset_deg: float
    scale: float = 1
    min_deg: float
    max_deg: float

    @model_validator(mode="after")
    def _can_move(self) -> Self:
        if self.scale == 0 or self.min_deg >= self.max_deg:
            raise ValueError("scale must not be 0, and minDeg must be below maxDeg")
        return self


class Profile(_Model):
    format: Literal[1]
    topic: Annotated[str, Field(pattern=r"^[\w-]+(/[\w-]+)*$")]
    homing_ms: Annotated[float, Field(ge=0, le=60_000)] = 3000
    joints: Annotated[dict[str, Servo], Field(min_length=1)]

    @model_validator(mode="after")
    def _one_joint_a_servo(self) -> Self:
        if len({servo.name for servo in self.joints.values()}) < len(self.joints):
            raise ValueError("two joints name the same servo")
        return self

    def moves_for(self, keyframes: Sequence[Mapping[str, Any]]) -> list[Move]:
        """The move to the starting pose, then the run's. Motion between poses is linear."""
        start = keyframes[0]["pose"]
        for joint in start.keys() - self.joints.keys():
            if any(key["pose"][joint] != start[joint] for key in keyframes):
                raise CannotSend(f"The program moves {joint}, and the profile has no servo for it.")
        if not start.keys() & self.joints.keys():
            raise CannotSend("The profile has no servo for any joint of this machine.")
        return [Move(self._servo_angles(start), self.homing_ms)] + [
            Move(self._servo_angles(after["pose"]), after["atMs"] - before["atMs"])
            for before, after in pairwise(keyframes)
        ]

    def pose_of(self, servos: Mapping[str, float]) -> Pose:
        return {
            joint: (servos[servo.name] - servo.offset_deg) / servo.scale
            for joint, servo in self.joints.items()
            if servo.name in servos
        }

    def _servo_angles(self, pose: Pose) -> dict[str, float]:
        angles = {}
        for joint in pose.keys() & self.joints.keys():
            servo = self.joints[joint]
            angle = angles[servo.name] = round(servo.offset_deg + servo.scale * pose[joint], 6)
            if not servo.min_deg <= angle <= servo.max_deg:
                raise CannotSend(
                    f"{joint} at {pose[joint]:g}° needs servo {servo.name} at {angle:g}°, "
                    f"and it travels from {servo.min_deg:g}° to {servo.max_deg:g}°."
                )
        return angles
