"""The arm as the engine sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from simulator.errors import BadChallenge, problem_at
from simulator.protocol import Pose
from simulator.rig import Remark, Rig, Sweep
from simulator.rigs.arm import picture
from simulator.rigs.arm.clearance import Clearance
from simulator.rigs.arm.commands import CALLS, READERS, BlockReader, Command, TurnJoint
from simulator.rigs.arm.cutting import Cutter
from simulator.rigs.arm.hair import Lattice
from simulator.rigs.arm.kinematics import Chain
from simulator.rigs.arm.move_tool import MAX_TOOL_MOVES, MoveTool, too_many
from simulator.rigs.arm.navigator import Navigator
from simulator.rigs.arm.route import Route, pose_of
from simulator.rigs.arm.self_clearance import SelfClearance
from simulator.rigs.arm.state import ArmState
from simulator.rigs.arm.sweep import ArmPlan, ArmSweep, Geometry
from simulator.rigs.arm.world import ArmWorld
from simulator.wording import gettext_noop, say


class ArmRig(Rig[ArmWorld, Command]):
    world_model = ArmWorld
    block_types = tuple(READERS)
    calls = CALLS

    def __init__(self, world: ArmWorld) -> None:
        super().__init__(world)
        chain, clearance = Chain(world), Clearance(world)
        points = chain.points([world.initial_angles])[0]
        if part := clearance.touching(points):
            cause = say(gettext_noop("The arm starts in contact with the head ({part})"), part=part)
            raise BadChallenge([problem_at("world.joints", "starts-in-contact", cause)])
        guards: list[Clearance | SelfClearance] = [clearance]
        if world.self_collision:
            guards.append(own := SelfClearance(world))
            if pair := own.touching(points):
                template = gettext_noop("The arm starts in a collision ({part} and {obstacle})")
                cause = say(template, part=pair[0], obstacle=pair[1])
                raise BadChallenge([problem_at("world.joints", "starts-in-contact", cause)])
        self._navigator = Navigator(world, chain, guards)
        lattice = Lattice(world.hair)
        self.geometry = Geometry(chain, guards, lattice, Cutter(world, lattice))
        self._reader = BlockReader(world)
        self.sensors = {
            "joint_angle": tuple(joint.id for joint in world.joints),
            **dict.fromkeys(("tool_x", "tool_y", "tool_z")),
            **dict.fromkeys(("head_distance", "hair_distance", "hair_cut")),
        }

    @property
    def initial_pose(self) -> Pose:
        return pose_of(self.world, self.world.initial_angles, self.world.cutter_on)

    def read_block(self, block_type: str, node: Mapping[str, Any]) -> Command:
        return READERS[block_type](self._reader, node)

    def plan(self, commands: Sequence[Command]) -> ArmPlan:
        _tool_moves(commands)
        route = Route(self.world, self._navigator)
        for command in commands:
            route.durations_ms.append(0.0)
            command.extend(route)
        return ArmPlan(self.geometry, route, commands)

    def start(self) -> ArmState:
        return ArmState(self.geometry, Route(self.world, self._navigator))

    def check(self, commands: Sequence[Command]) -> None:
        tool_moves = _tool_moves(commands)
        # Only a relative turn can be made wrong by the angles that were chosen before it.
        turns = (n + 1 for n, command in enumerate(commands) if isinstance(command, TurnJoint))
        planned = max(turns, default=0)
        self.plan(commands[:planned])
        for index, command in tool_moves:
            if index >= planned:
                command.check(self._navigator.reach, index)

    def feedback(self, sweep: Sweep, block_ids: Sequence[str]) -> list[Remark]:
        assert isinstance(sweep, ArmSweep)
        return sweep.feedback(block_ids)

    def draw(self, result: Mapping[str, Any] | None) -> str:
        world = self.world.model_dump(mode="json", by_alias=True)
        return picture.draw(world, None if result is None else result.get("cut", []))


def _tool_moves(commands: Sequence[Command]) -> list[tuple[int, MoveTool]]:
    """Raises BadCommand if there are too many."""
    found = [(n, command) for n, command in enumerate(commands) if isinstance(command, MoveTool)]
    if len(found) > MAX_TOOL_MOVES:
        raise too_many(found[MAX_TOOL_MOVES][0], len(found))
    return found
