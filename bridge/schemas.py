from typing import Literal

from typing_extensions import TypedDict

from simulator.protocol import Pose


class Pairing(TypedDict):
    server: str
    code: str


class DeviceMessage(TypedDict):
    """Goes from a bridge to its teacher's workbenches, at least once a second."""

    type: Literal["device"]
    state: Literal["silent", "ready", "running"]
    # How the last run went, or why it did not start.
    note: str
    pose: Pose | None
