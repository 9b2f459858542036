"""The `world` of an arm challenge. Lengths are metres."""

from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from simulator.document import Document, Identifier, Name, Point, Whole
from simulator.rigs.arm.customer import Customer

MAX_VOXELS = 200_000
MAX_LATTICE_SIDE = 128
# In a pose, beside the joints' angles: 1 while the cutter is on and 0 while it is off.
CUTTER_KEY = "cutter"

Angle = Annotated[float, Field(ge=-360, le=360)]
Length = Annotated[float, Field(gt=0, le=20)]
Thickness = Annotated[float, Field(ge=0, le=5)]
Voxel = Annotated[
    list[Annotated[int, Field(ge=-100_000, le=100_000), Whole]], Field(min_length=3, max_length=3)
]
Voxels = Annotated[list[Voxel], Field(max_length=MAX_VOXELS, fail_fast=True)]


class Joint(Document):
    id: Identifier
    name: Name
    axis: Literal["x", "y", "z"]
    min_deg: Angle
    max_deg: Angle
    initial_deg: Angle
    speed_deg_per_sec: Annotated[float, Field(ge=0.1, le=10_000)]

    @model_validator(mode="after")
    def _start_in_range(self) -> Self:
        if not self.min_deg <= self.initial_deg <= self.max_deg:
            raise ValueError("initialDeg must lie between minDeg and maxDeg")
        return self


class Arm(Document):
    shoulder_height: Annotated[float, Field(ge=0, le=20)]
    upper_arm: Length
    forearm: Length
    tool: Length
    link_radius: Thickness
    joint_radius: Thickness
    tool_radius: Thickness


class Head(Document):
    center: Point
    radii: Annotated[
        list[Annotated[float, Field(ge=0.01, le=20)]], Field(min_length=3, max_length=3)
    ]
    clearance: Thickness


class Hair(Document):
    origin: Point
    voxel_size: Annotated[float, Field(ge=0.001, le=5)]
    compare: Literal["standing", "cut"]
    initial: Voxels
    target: Voxels


class ArmWorld(Document):
    # Three at the shoulder, then the elbow, then the wrist.
    joints: Annotated[list[Joint], Field(min_length=5, max_length=5)]
    arm: Arm
    head: Head
    hair: Hair
    customer: Customer = Field(default_factory=Customer)
    cutter_on: bool = True
    self_collision: bool = False

    @property
    def initial_angles(self) -> tuple[float, ...]:
        return tuple(joint.initial_deg for joint in self.joints)

    @field_validator("joints")
    @classmethod
    def _distinct_ids(cls, joints: list[Joint]) -> list[Joint]:
        if len({joint.id for joint in joints}) < len(joints):
            raise ValueError("Each joint needs an id of its own")
        if any(joint.id == CUTTER_KEY for joint in joints):
            raise ValueError(f'A joint cannot have the id "{CUTTER_KEY}"')
        return joints
