"""daphne, as `serve` and `web` run it. Importing this installs Twisted's reactor."""

import asyncio
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import config.server.event_loop  # noqa: F401

# isort: split
from autobahn.exception import Disconnected
from daphne.server import Server
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings

from challenges.replays import pool
from common import clock
from common.arrival import last_heard_at
from common.cores import keep_to_one_core
from common.open_files import allow_many_open_files
from config.server.connections import Connections, unsent, write_at_once
from config.server.edge import holds_deadlines
from config.server.embedded.database import fold_in_log
from config.server.garbage import Collector, make_collections_rare
from config.server.listening import accept_from

MAX_UNSENT_BYTES = 2 * 2**20
MAX_UNREAD_MESSAGES = 1000
# It includes the wait to look up the sign-in, and a whole round connects at once.
HANDSHAKE_S = 20
STALLED_DOWNLOAD_S = 300


class BoundedServer(Server):  # type: ignore[misc]
    """Drops a socket that is far behind, for which daphne would buffer without limit.

    Its browser reconnects and gets a snapshot, so nothing is lost.
    """

    _collector = Collector()

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        """daphne calls this once it has a request's whole body."""
        if holds_deadlines(scope):
            scope["heard_at"] = last_heard_at(protocol.transport.getHandle())
            scope["clock_moved"] = clock.moved()
        return super().create_application(protocol, scope)

    def protocol_disconnected(self, protocol: Any) -> None:
        if isinstance(protocol, WebSocketProtocol):
            self._collector.socket_closed()
        super().protocol_disconnected(protocol)

    def application_checker(self) -> None:
        """daphne runs this each second, and lets go of ended connections in it."""
        super().application_checker()
        self._collector.collect_if_worthwhile(len(self.connections))

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        if isinstance(protocol, WebSocketProtocol) and _is_far_behind(protocol):
            protocol.dropConnection(abort=True)
            self.protocol_disconnected(protocol)
        if message.get("more_body"):
            await _wait_for_reader(protocol.transport)
        if message.get("type") == "websocket.accept":
            transport = protocol.transport
            transport.write = partial(write_at_once, transport, transport.write)
        # A socket that has begun to close refuses messages before its consumer hears of it.
        with suppress(Disconnected), _whatever_its_size(protocol, message):
            await super().handle_reply(protocol, message)


@contextmanager
def _whatever_its_size(protocol: Any, message: dict[str, Any]) -> Iterator[None]:
    """Lifts daphne's limit on messages, which is meant for those that come in, for one send."""
    if message.get("type") != "websocket.send":
        yield
        return
    protocol.longest_sent = max(_longest_sent(protocol), len(message.get("text") or ""))
    limit, protocol.maxMessagePayloadSize = protocol.maxMessagePayloadSize, 0
    try:
        yield
    finally:
        protocol.maxMessagePayloadSize = limit


def _longest_sent(protocol: Any) -> int:
    return getattr(protocol, "longest_sent", 0)


def _is_far_behind(protocol: Any) -> bool:
    if protocol.state != protocol.STATE_OPEN:
        return False
    unread = protocol.application_queue.qsize()
    # One answer, such as a long run's frames and then its result, is no backlog.
    room = MAX_UNSENT_BYTES + 2 * _longest_sent(protocol)
    return unsent(protocol.transport) > room or unread > MAX_UNREAD_MESSAGES


async def _wait_for_reader(transport: Any) -> None:
    """Holds back a long download, all of which daphne would buffer for a slow reader."""
    try:
        async with asyncio.timeout(STALLED_DOWNLOAD_S):
            while transport and transport.connected and unsent(transport) > MAX_UNSENT_BYTES:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
    except TimeoutError:
        transport.abortConnection()


def run_web_server(listener: socket.socket, on_ready: Callable[[], None] | None = None) -> None:
    """Serves until the process is told to stop."""
    from config.asgi import application

    allow_many_open_files()
    pool.warm_up()
    _favour_the_event_loop()
    # Served processes share their cores with more, and gained nothing by it.
    if settings.EMBEDDED:
        keep_to_one_core()

    def start() -> None:
        accept_from(listener, Connections(server))
        if on_ready:
            on_ready()

    server = BoundedServer(
        application, ["unused"], ready_callable=start, websocket_handshake_timeout=HANDSHAKE_S
    )
    # daphne insists on an endpoint, but only logs its failure to listen, and then ends with 0.
    server.endpoints = []
    try:
        server.run()
    finally:
        pool.shut_down()
        fold_in_log()


def _favour_the_event_loop() -> None:
    # The loop gives up the GIL at every read and write, and would wait 5 ms to get it back.
    sys.setswitchinterval(0.002)
    make_collections_rare()
