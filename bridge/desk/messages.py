"""The MQTT messages. docs/running/real-machine.md describes them for a device's firmware."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

# A device that says nothing for this long is gone, and so is a bridge in the middle of a move.
SILENCE_S = 2.0


class Message(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, populate_by_name=True, allow_inf_nan=False)


class Command(Message):
    run: str
    seq: Annotated[int, Field(ge=0)]
    servos: dict[str, float]
    duration_ms: Annotated[float, Field(ge=0)]


class Ack(Message):
    run: str
    seq: int
    status: Literal["moving", "done", "refused"]


class Report(Message):
    servos: dict[str, float]


class Stop(Message):
    # Also ends this run on a device that its first command has yet to reach.
    run: str | None = None


# Publishes under the last part of a topic, such as `command`.
Publish = Callable[[str, Message], None]
