"""The solid things that an arm with `selfCollision` keeps clear of. The scene draws the same."""

from typing import NamedTuple

from simulator.rigs.arm.world import ArmWorld

Point = tuple[float, float, float]

# From the chin down to the floor at the chair's lowest, in head widths.
_SEATED_HEIGHT = 2.05


class Capsule(NamedTuple):
    """Everything within `radius` of a line from `start` to `end`."""

    name: str
    start: Point
    end: Point
    radius: float


def floor_height(world: ArmWorld) -> float:
    """0, or lower if the customer needs more room to sit."""
    (_, centre, _), (across, up, deep) = world.head.center, world.head.radii
    return min(0.0, centre - up - _SEATED_HEIGHT * (across + deep) / 2)


def fixed_capsules(world: ArmWorld) -> list[Capsule]:
    arm = world.arm
    unit = max(arm.joint_radius, arm.link_radius)
    shoulder = (0.0, arm.shoulder_height, 0.0)
    top = (0.0, arm.shoulder_height - 3.65 * unit, 0.0)
    foot = (0.0, min(floor_height(world), top[1]), 0.0)
    face = (-0.7 - 1.6 * arm.joint_radius, arm.shoulder_height + 0.62, 0.0)
    return [
        Capsule("shoulder", shoulder, shoulder, 1.6 * arm.joint_radius),
        Capsule("column", foot, top, 2 * unit),
        Capsule("robot-neck", (-1.5 * unit, top[1], 0.0), face, 0.07),
        Capsule("robot-head", face, face, 0.5),
    ]
