"""The walker as the engine sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from simulator.errors import BadChallenge, problem_at
from simulator.protocol import Pose
from simulator.rig import Remark, Rig, Sweep
from simulator.rigs.walker import picture
from simulator.rigs.walker.commands import (
    CALLS,
    SET_BAR_LENGTH,
    TURN_CRANK,
    Command,
    read_command,
    time_commands,
)
from simulator.rigs.walker.feedback import remarks
from simulator.rigs.walker.leg import Leg
from simulator.rigs.walker.state import WalkerState
from simulator.rigs.walker.sweep import WalkerPlan, WalkerSweep
from simulator.rigs.walker.walking import START, gauges
from simulator.rigs.walker.world import WalkerWorld, WalkGoal
from simulator.wording import gettext_noop, say


class WalkerRig(Rig[WalkerWorld, Command]):
    world_model = WalkerWorld
    block_types = (SET_BAR_LENGTH, TURN_CRANK)
    calls = CALLS

    def __init__(self, world: WalkerWorld) -> None:
        super().__init__(world)
        self._leg = Leg(world.linkage, [bar.id for bar in world.adjustable])
        if not self._leg.mechanism.is_determined:
            cause = say(gettext_noop("The crank alone must move every pin, with no bar to spare"))
            raise BadChallenge([problem_at("world.linkage", "not-a-mechanism", cause)])
        if jam := self._leg.first_jam(0):
            template = gettext_noop("At crank 0° the leg does not fit together at pin {pin}")
            cause = say(template, pin=jam.pin)
            raise BadChallenge([problem_at("world.linkage", "cannot-assemble", cause)])
        self._initial_pose = self._leg.poses([0.0], [0.0])[0] | gauges(world.goal, self._leg, START)
        self.sensors = {
            **dict.fromkeys(("flag_distance", "log_distance", "log_height")),
            **dict.fromkeys(("overhang_distance", "overhang_room", "air_left")),
            **dict.fromkeys(("step_lift", "step_length", "would_jam")),
            "bar_length": tuple(world.linkage.dimensions),
        }

    @property
    def listed_sensors(self) -> Mapping[str, tuple[str, ...] | None]:
        """Without bars that never change and rules that this beach lacks, which bury the rest."""
        listed = {**self.sensors, "bar_length": tuple(bar.id for bar in self.world.adjustable)}
        goal = self.world.goal
        if not (isinstance(goal, WalkGoal) and goal.overhangs):
            del listed["overhang_distance"], listed["overhang_room"]
        if not (isinstance(goal, WalkGoal) and goal.air):
            del listed["air_left"]
        return listed

    @property
    def initial_pose(self) -> Pose:
        return dict(self._initial_pose)

    def read_block(self, block_type: str, node: Mapping[str, Any]) -> Command:
        return read_command(self.world, block_type, node)

    def plan(self, commands: Sequence[Command]) -> WalkerPlan:
        return WalkerPlan(self.world, self._leg, commands, time_commands(self.world, commands))

    def start(self) -> WalkerState:
        return WalkerState(self.world, self._leg)

    def feedback(self, sweep: Sweep, block_ids: Sequence[str]) -> list[Remark]:
        assert isinstance(sweep, WalkerSweep)
        return list(remarks(sweep, block_ids))

    def draw(self, result: Mapping[str, Any] | None) -> str:
        return picture.draw(self.world, self._leg, result)
