"""The arm as the engine sees it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from simulator.errors import BadChallenge, problem_at
from simulator.protocol import Pose
from simulator.rig import Rig
from simulator.rigs.arm import picture
from simulator.rigs.arm.clearance import Clearance
from simulator.rigs.arm.commands import READERS, BlockReader, Command
from simulator.rigs.arm.cutting import Cutter
from simulator.rigs.arm.hair import Lattice
from simulator.rigs.arm.kinematics import Chain
from simulator.rigs.arm.route import Route, pose_of
from simulator.rigs.arm.sweep import ArmSweep, Geometry
from simulator.rigs.arm.world import ArmWorld
from simulator.wording import gettext_noop, say


class ArmPlan(NamedTuple):
    geometry: Geometry
    route: Route
    commands: Sequence[Command]

    @property
    def durations_ms(self) -> Sequence[float]:
        return self.route.durations_ms

    def sweep(self) -> ArmSweep:
        return ArmSweep(self.geometry, self.route, self.commands)


class ArmRig(Rig[ArmWorld, Command]):
    world_model = ArmWorld
    block_types = tuple(READERS)

    def __init__(self, world: ArmWorld) -> None:
        super().__init__(world)
        chain, clearance = Chain(world), Clearance(world)
        if part := clearance.touching(chain.points([Route(world).angles])[0]):
            cause = say(gettext_noop("The arm starts in contact with the head ({part})"), part=part)
            raise BadChallenge([problem_at("world.joints", "starts-in-contact", cause)])
        lattice = Lattice(world.hair)
        self.geometry = Geometry(chain, clearance, lattice, Cutter(world, lattice))
        self._reader = BlockReader(world)

    @property
    def initial_pose(self) -> Pose:
        return pose_of(self.world, Route(self.world).start, self.world.cutter_on)

    def read_block(self, block_type: str, node: Mapping[str, Any]) -> Command:
        return READERS[block_type](self._reader, node)

    def plan(self, commands: Sequence[Command]) -> ArmPlan:
        route = Route(self.world)
        for command in commands:
            route.durations_ms.append(0.0)
            command.extend(route)
        return ArmPlan(self.geometry, route, commands)

    def draw(self, result: Mapping[str, Any] | None) -> str:
        world = self.world.model_dump(mode="json", by_alias=True)
        return picture.draw(world, None if result is None else result.get("cut", []))
