"""What a live socket would send, over plain HTTP."""

from collections.abc import Iterable
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import URLPattern
from ninja import Field, Router, Schema

from accounts.access import current_user
from accounts.live import LiveSocket
from common.errors import NotFound


class Said(Schema):
    type: str


class PollIn(Schema):
    known: dict[str, str] = Field({}, max_length=10, description="From the last answer")
    say: Said | None = Field(None, description="As sent on the socket")


class PollAnswer(Schema):
    messages: list[dict[str, Any]]
    known: dict[str, str]


def polling_router(socket_patterns: Iterable[URLPattern]) -> Router:
    router = Router(tags=["live pages"])

    @router.post("/live/{path:address}", response=PollAnswer)
    def poll(request: HttpRequest, address: str, body: PollIn) -> HttpResponse:
        """What is new at `/ws/{address}`, for a network that blocks websockets."""
        socket = _socket_at(f"ws/{address}", socket_patterns)
        socket.user, socket.known = current_user(request), dict(body.known)
        socket.admit()
        if body.say:
            socket.hear(body.say.model_dump())
        return JsonResponse({"messages": socket.poll(), "known": socket.known})

    return router


def _socket_at(path: str, patterns: Iterable[URLPattern]) -> LiveSocket:
    for pattern in patterns:
        kind = pattern.callback.consumer_class  # type: ignore[attr-defined]
        if issubclass(kind, LiveSocket) and (match := pattern.resolve(path)):
            socket: LiveSocket = kind()
            socket.route = match.kwargs
            return socket
    raise NotFound
