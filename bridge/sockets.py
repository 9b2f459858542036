"""A bridge's socket: runs and stops go down it, and the device's state comes up."""

from typing import Any

from channels.db import database_sync_to_async
from django.urls import path
from django.utils.translation import gettext as _
from pydantic import ConfigDict, TypeAdapter, ValidationError

from accounts.sockets import person_group
from bridge.pairing import bridge_group, teacher_of
from bridge.schemas import DeviceMessage
from common.errors import Rejection
from common.sockets import CLOSE_NO_ACCESS, JsonSocket

_REPORT = TypeAdapter(list[DeviceMessage], config=ConfigDict(allow_inf_nan=False))


class BridgeSocket(JsonSocket):
    async def opened(self) -> None:
        offered = dict(self.scope["headers"]).get(b"authorization", b"").decode("latin-1")
        teacher = await database_sync_to_async(teacher_of)(offered.removeprefix("Bearer "))
        self.teachers_group = person_group(teacher.id)
        # One press of Send must move one machine.
        await self.channel_layer.group_send(bridge_group(teacher.id), {"type": "replaced"})
        await self.join(bridge_group(teacher.id))
        await self.join(self.teachers_group)
        await self.send_json({"type": "paired"})

    async def received(self, message: dict[str, Any]) -> None:
        try:
            [report] = _REPORT.validate_python([message])
        except ValidationError:
            raise Rejection("bad-report", _("This is not a device's report.")) from None
        event = {"type": "forward", "message": report}
        await self.channel_layer.group_send(self.teachers_group, event)

    async def forward(self, event: dict[str, Any]) -> None:
        # The teacher's group is joined only to hear that their access has ended.
        if event["message"]["type"] in ("run", "stop"):
            await super().forward(event)

    async def replaced(self, event: dict[str, Any]) -> None:
        problem = {"code": "replaced", "message": _("Another bridge of yours has taken over.")}
        await self.send_json({"type": "error", "control": None, "errors": [problem]})
        await self.end(CLOSE_NO_ACCESS)

    async def access_ended(self, event: dict[str, Any]) -> None:
        await self.end(CLOSE_NO_ACCESS)

    async def sign_in_ended(self, event: dict[str, Any]) -> None:
        """A teacher who signs out has no Stop button any more."""
        await self.send_json({"type": "stop"})


socket_patterns = [path("ws/bridge/", BridgeSocket.as_asgi())]  # type: ignore[arg-type]
