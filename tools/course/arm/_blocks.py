"""Program IR nodes, named as the blocks read."""

from tools.course.recipe import Json

YAW, ROLL, SHOULDER, ELBOW, WRIST = "baseYaw", "shoulderRoll", "shoulder", "elbow", "wrist"

ANGLES = ("set-joint-angle",)
WAITS = (*ANGLES, "wait")
LOOPS = (*ANGLES, "turn-joint", "repeat")
CUTTER = (*LOOPS, "set-cutter")
EVERY_BLOCK = (*CUTTER, "move-tool", "wait")


def set_to(joint_id: str, angle_deg: float) -> Json:
    return {"type": "set-joint-angle", "jointId": joint_id, "angleDeg": angle_deg}


def turn_by(joint_id: str, by_deg: float) -> Json:
    return {"type": "turn-joint", "jointId": joint_id, "byDeg": by_deg}


def cutter(*, on: bool) -> Json:
    return {"type": "set-cutter", "on": on}


def move_to(x: float, y: float, z: float) -> Json:
    return {"type": "move-tool", "x": x, "y": y, "z": z}


def wait(duration_ms: int) -> Json:
    return {"type": "wait", "durationMs": duration_ms}


def repeat(count: int, *body: Json) -> Json:
    return {"type": "repeat", "count": count, "body": list(body)}
