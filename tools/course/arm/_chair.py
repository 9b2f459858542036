"""Where a customer sits and how the arm starts, and the world that follows from a reference."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import Hair, Point, Scalp, Sites, sites_around
from tools.course.arm._blocks import EVERY_BLOCK, ROLL
from tools.course.arm._salon import ARM, SCALP, attached, plain_world
from tools.course.recipe import Json, rehearse

VOXEL_SIZE = 0.1


class Pose(NamedTuple):
    """By default the forearm is level and the cutter hangs down, 1.78 m out and 2.47 m up."""

    yaw: float = 0
    roll: float = 0
    shoulder: float = 70
    elbow: float = -70
    wrist: float = -90


@dataclass(frozen=True)
class Chair:
    """By default, a Base Yaw swing from the default pose skims hair 0.2 m above the crown."""

    start: Pose
    head: Point = (1.8, 1.15, 0)
    facing_deg: float = 0
    tool_radius: float = 0.2
    roll_limit_deg: float = 45
    cutter_on: bool = True
    self_collision: bool = False

    @property
    def scalp(self) -> Scalp:
        return Scalp(self.head, SCALP.radii, self.head, VOXEL_SIZE, self.facing_deg)

    @cached_property
    def sites(self) -> Sites:
        return sites_around(self.scalp, 1.3)

    def cut_by(self, nodes: Sequence[Json], hair: Hair) -> Hair:
        cut = rehearse("arm", self._world(hair, hair), EVERY_BLOCK, nodes)["cut"]
        return frozenset((i, j, k) for i, j, k in cut)

    def world(self, hair: Hair, reference: Sequence[Json], customer: Customer) -> Json:
        """The target is what the reference leaves. Hair that would float is never grown."""
        cut = self.cut_by(reference, hair)
        target = attached(hair - cut, self._roots)
        return self._seated(customer) | self._world(attached(target | cut, self._roots), target)

    def uncut(self, hair: Hair, customer: Customer) -> Json:
        """A world that has no target yet."""
        grown = attached(hair, self._roots)
        return self._seated(customer) | self._world(grown, grown)

    @cached_property
    def _roots(self) -> Hair:
        return self.sites.where(self.sites.depth < VOXEL_SIZE)

    def _seated(self, customer: Customer) -> Json:
        return {
            "customer": customer.model_copy(update={"facing_deg": self.facing_deg}).model_dump()
        }

    def _world(self, initial: Hair, target: Hair) -> Json:
        world = plain_world(initial, target, self.scalp, "cut")
        for joint, angle in zip(world["joints"], self.start, strict=True):
            joint["initialDeg"] = angle
            if joint["id"] == ROLL:
                joint.update(minDeg=-self.roll_limit_deg, maxDeg=self.roll_limit_deg)
        return world | {
            "arm": ARM | {"toolRadius": self.tool_radius},
            "cutterOn": self.cutter_on,
            "selfCollision": self.self_collision,
        }


def arch_chair(roll: float, elbow: float = -65, tool_radius: float = 0.2) -> Chair:
    """The head is close to Shoulder Roll's axis, so a roll follows it from ear to ear."""
    start = Pose(roll=roll, shoulder=80, elbow=elbow)
    return Chair(start, head=(1.65, 1.55, 0), tool_radius=tool_radius, roll_limit_deg=90)
