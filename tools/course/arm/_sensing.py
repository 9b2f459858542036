"""What the arm's sensing recipes share."""

from simulator.rigs.arm.customer import Customer
from simulator.rigs.arm.presets import Hair
from tools.course.arm._chair import Chair, Pose
from tools.course.recipe import Setting


def chair_at(height: float, yaw: float = 0) -> Chair:
    """The cutter sticks straight out above the head, so that the Elbow lowers it almost upright."""
    start = Pose(yaw=yaw, shoulder=45, elbow=-15, wrist=0)
    return Chair(start, head=(2.8, height, 0), facing_deg=180, tool_radius=0.3)


def seated(chair: Chair, hair: Hair, customer: Customer, hidden: bool) -> Setting:
    world = chair.uncut(hair, customer)
    # Slow enough to watch each look and each small move.
    joints = [joint | {"speedDegPerSec": 15} for joint in world["joints"]]
    return Setting(world | {"joints": joints}, hidden=hidden)
