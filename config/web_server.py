"""daphne, as `serve` and `web` run it. Importing this installs Twisted's reactor."""

import socket
from collections.abc import Callable
from typing import Any

from daphne.server import Server
from daphne.ws_protocol import WebSocketProtocol

from challenges.replays import pool

MAX_UNSENT_BYTES = 2 * 2**20
MAX_UNREAD_MESSAGES = 1000


class BoundedServer(Server):  # type: ignore[misc]
    """Drops a socket that is far behind, for which daphne would buffer without limit.

    Its browser reconnects and gets a snapshot, so nothing is lost.
    """

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        if isinstance(protocol, WebSocketProtocol) and _is_far_behind(protocol):
            protocol.dropConnection(abort=True)
            self.protocol_disconnected(protocol)
        await super().handle_reply(protocol, message)


def _is_far_behind(protocol: Any) -> bool:
    if protocol.state != protocol.STATE_OPEN:
        return False
    transport = protocol.transport
    unsent = len(transport.dataBuffer) - transport.offset + transport._tempDataLen
    unread = protocol.application_queue.qsize()
    return bool(unsent > MAX_UNSENT_BYTES or unread > MAX_UNREAD_MESSAGES)


def run_web_server(listener: socket.socket, on_ready: Callable[[], None] | None = None) -> None:
    """Serves until the process is told to stop."""
    from config.asgi import application

    pool.warm_up()
    endpoint = f"fd:fileno={listener.detach()}"
    try:
        BoundedServer(application, [endpoint], ready_callable=on_ready).run()
    finally:
        pool.shut_down()
