"""Where the arm is, worked out pose by pose with no code of the engine's."""

import numpy as np

from simulator import record


def turned(vectors, axis, radians):
    i, j = {"x": (1, 2), "y": (2, 0), "z": (0, 1)}[axis]
    out = vectors.copy()
    out[:, i] = vectors[:, i] * np.cos(radians) - vectors[:, j] * np.sin(radians)
    out[:, j] = vectors[:, i] * np.sin(radians) + vectors[:, j] * np.cos(radians)
    return out


def arm_points(world, poses):
    """The shoulder, elbow, wrist and tip, each by pose."""
    arm, poses = world["arm"], np.atleast_2d(poses)
    points = [np.tile([0.0, arm["shoulderHeight"], 0.0], (len(poses), 1))]
    for joints, link in enumerate(["upperArm", "forearm", "tool"], 3):
        way = np.tile([arm[link], 0.0, 0.0], (len(poses), 1))
        for index in reversed(range(joints)):
            way = turned(way, world["joints"][index]["axis"], np.radians(poses[:, index]))
        points.append(points[-1] + way)
    return points


def head_distances(world, poses):
    """By pose, the least normalised distance of any part: 1 is contact."""
    arm, head, points, least = world["arm"], world["head"], arm_points(world, poses), []
    for link, end in enumerate(["jointRadius", "jointRadius", "toolRadius"]):
        shaft = np.linspace(points[link], points[link + 1], 40)
        for samples, radius in ((shaft, "linkRadius"), (shaft[-1:], end)):
            grown = np.add(head["radii"], arm[radius] + head["clearance"])
            least.append(np.linalg.norm((samples - head["center"]) / grown, axis=-1).min(axis=0))
    return np.min(least, axis=0)


def played(loaded, program):
    """The result, and the five angles at each keyframe."""
    recording = record(loaded, program)
    return recording.result, np.array([list(key.pose.values())[:5] for key in recording.keyframes])


def between(keys, samples):
    return np.linspace(keys[:-1], keys[1:], samples).reshape(-1, 5)
