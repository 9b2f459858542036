from collections.abc import Mapping, Sequence
from typing import Any, cast

from simulator.errors import BadChallenge, problem_at
from simulator.protocol import Pose
from simulator.rig import Remark, Rig, Sweep
from simulator.rigs.cords import picture
from simulator.rigs.cords.commands import BLOCK_TYPES, CALLS, Command, read_command, route
from simulator.rigs.cords.contact import Obstacles
from simulator.rigs.cords.feedback import remarks
from simulator.rigs.cords.overload import first_overload
from simulator.rigs.cords.poses import poses_along
from simulator.rigs.cords.refusals import contact_names
from simulator.rigs.cords.state import CordsState
from simulator.rigs.cords.sweep import CordsPlan, CordsSweep, legs_of
from simulator.rigs.cords.tension import CORDS
from simulator.rigs.cords.tidying import Tidying
from simulator.rigs.cords.world import CordsWorld
from simulator.wording import gettext_noop, say

_TOUCHING = gettext_noop("At the start, {part} meets {obstacle}. Move one of them.")
_OVERLOADED = gettext_noop(
    "At the start a cord is overloaded. Lower the gripper, or raise the limit."
)


class CordsRig(Rig[CordsWorld, Command]):
    world_model = CordsWorld
    block_types = BLOCK_TYPES
    calls = CALLS
    sensors = {
        **dict.fromkeys(("gripper_x", "gripper_y", "gripper_z", "holding", "load_mass")),
        "tension": tuple(CORDS),
        **dict.fromkeys(("height_below", "thing_below")),
    }

    def __init__(self, world: CordsWorld) -> None:
        super().__init__(world)
        x, y, z = world.gripper.start
        self._start, self._reach = (x, y, z), world.reach
        self._tidying, self._obstacles = Tidying(world), Obstacles(world)
        at_rest = legs_of(world, [self._start] * 2, [self._tidying.start] * 2)
        if contact := self._obstacles.first_contact(at_rest):
            cause = say(_TOUCHING, **contact_names(world, contact, None))
            raise BadChallenge([problem_at("world.gripper.start", "starts-in-contact", cause)])
        if first_overload(at_rest, world.size, world.limit_n):
            cause = say(_OVERLOADED)
            raise BadChallenge([problem_at("world.gripper.start", "starts-overloaded", cause)])
        [[self._initial_pose]] = poses_along(world, at_rest)

    @property
    def initial_pose(self) -> Pose:
        return dict(self._initial_pose)

    def read_block(self, block_type: str, node: Mapping[str, Any]) -> Command:
        return read_command(block_type, node, self._reach)

    def plan(self, commands: Sequence[Command]) -> CordsPlan:
        points = route(self._start, commands, self._reach)
        return CordsPlan(self.world, self._tidying, self._obstacles, commands, points)

    def start(self) -> CordsState:
        return CordsState(self.plan([]))

    def feedback(self, sweep: Sweep, block_ids: Sequence[str]) -> list[Remark]:
        return remarks(cast(CordsSweep, sweep), block_ids)

    def draw(self, result: Mapping[str, Any] | None) -> str:
        homes, goals = self._tidying.start.bases, self._tidying.goals
        if result is None:
            return picture.draw(self.world, [g or h for g, h in zip(goals, homes, strict=True)])
        return picture.draw(self.world, result.get("things", homes))
