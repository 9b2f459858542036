"""Following someone's run live, from any web process.

A follower holds a short lease on the owner's workbenches, and they forward only while one is held.
Batches are numbered: a follower who joins late or misses one is sent the whole run so far.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import Any, NamedTuple
from uuid import UUID

from accounts.models import User
from challenges.contexts import Context
from common.errors import NotFound
from common.realtime import SEND_TIMEOUT_S, publish
from common.sockets import JsonSocket
from simulator.protocol import EngineMessage, StateMessage

RENEW_EVERY_S = 4
LEASE_S = 15
MAX_WAITING_BATCHES = 100

logger = logging.getLogger(__name__)


class WorkKey(NamedTuple):
    """Whose work, on what and where."""

    owner_id: UUID
    version_id: int
    context_key: str

    def groups(self) -> tuple[str, str]:
        """The group of the workbenches that are open here, and that of their followers."""
        name = sha256(" ".join(map(str, self)).encode()).hexdigest()[:32]
        return f"benches.{name}", f"followers.{name}"


class _Sender:
    """Sends events in order, and never makes its caller wait for the channel layer."""

    def __init__(self, socket: JsonSocket) -> None:
        self._layer = socket.channel_layer
        self._waiting: list[tuple[str, dict[str, Any]]] = []
        self._sending: asyncio.Task[None] | None = None

    def send(self, group: str, event: dict[str, Any]) -> None:
        if len(self._waiting) < MAX_WAITING_BATCHES:
            self._waiting.append((group, event))
        if self._sending is None or self._sending.done():
            self._sending = asyncio.create_task(self._send_waiting())

    async def flush(self) -> None:
        if self._sending:
            await asyncio.wait([self._sending], timeout=SEND_TIMEOUT_S)

    async def _send_waiting(self) -> None:
        while self._waiting:
            group, event = self._waiting.pop(0)
            try:
                await asyncio.wait_for(self._layer.group_send(group, event), SEND_TIMEOUT_S)
            except Exception as error:
                logger.warning("An event for %s was lost: %r", group, error)


class Forwarder:
    """The workbench's end. Its socket hands `follower.asked` events to `hear`."""

    def __init__(
        self,
        socket: JsonSocket,
        spot: WorkKey,
        run_so_far: Callable[[], list[EngineMessage]],
    ) -> None:
        self._socket = socket
        self._run_so_far = run_so_far
        self._benches, self._followers = spot.groups()
        self._sender = _Sender(socket)
        self._leases: dict[str, float] = {}
        self._number = 0
        self._expiring: asyncio.Task[None] | None = None

    async def open(self) -> None:
        await self._socket.join(self._benches)

    async def close(self) -> None:
        if self._expiring:
            self._expiring.cancel()
        if self._leases:
            self._send("gone", [])
            await self._sender.flush()

    def forward(self, messages: Sequence[EngineMessage]) -> None:
        if not self._leases:
            return
        if shown := _for_followers(messages):
            self._number += 1
            self._send("more", shown)

    async def hear(self, event: dict[str, Any]) -> None:
        follower, was_watched = event["follower"], bool(self._leases)
        if event["stays"]:
            if follower not in self._leases or event["needs"] == self._socket.channel_name:
                self._send("all", _for_followers(self._run_so_far()))
            else:
                # Lets the follower notice a lost batch even if it was the run's last.
                self._send("more", [])
            self._leases[follower] = time.monotonic() + LEASE_S
        else:
            self._leases.pop(follower, None)
        if bool(self._leases) != was_watched:
            if self._expiring:
                self._expiring.cancel()
            self._expiring = asyncio.create_task(self._expire()) if self._leases else None
            await self._tell_owner()

    async def _expire(self) -> None:
        while self._leases:
            await asyncio.sleep(min(self._leases.values()) - time.monotonic())
            now = time.monotonic()
            self._leases = {name: until for name, until in self._leases.items() if until > now}
        await self._tell_owner()

    async def _tell_owner(self) -> None:
        await self._socket.send_json({"type": "watched", "isWatched": bool(self._leases)})

    def _send(self, kind: str, messages: Sequence[EngineMessage]) -> None:
        event = {
            "type": "bench.played",
            "place": self._followers,
            "bench": self._socket.channel_name,
            "kind": kind,
            "number": self._number,
            "messages": list(messages),
        }
        self._sender.send(self._followers, event)


def _for_followers(messages: Sequence[EngineMessage]) -> list[EngineMessage]:
    return [message for message in messages if message["type"] in ("frames", "state")]


def check_may_follow(viewer: User, owner: User, context: Context) -> None:
    if not context.may_watch(viewer, owner):
        raise NotFound


def announce_follower(work: WorkKey, name: str) -> None:
    """Takes a lease for a watcher who has no socket, so that the owner is still told."""
    event = {"type": "follower.asked", "follower": name, "stays": True, "needs": None}
    publish(work.groups()[0], event)


class Follower:
    """The watcher's end, for a socket that has passed `check_may_follow`.

    The socket hands `bench.played` events to `hear`, and calls `renew` every `RENEW_EVERY_S`.
    """

    def __init__(self, socket: JsonSocket, spot: WorkKey) -> None:
        self._socket = socket
        self._benches, self._followers = spot.groups()
        self._sender = _Sender(socket)
        self._bench: str | None = None
        self._number = 0
        self._wanted: str | None = None
        self._state: StateMessage | None = None

    async def open(self) -> None:
        await self._socket.join(self._followers)
        self.renew()

    async def close(self) -> None:
        self._ask(stays=False)
        await self._socket.leave(self._followers)
        await self._sender.flush()

    def renew(self) -> None:
        self._ask(stays=True)

    def hear(self, event: dict[str, Any]) -> list[EngineMessage]:
        """What to show. Of several tabs, the one whose playback last changed is followed."""
        messages = self._choose(event)
        for message in messages:
            if message["type"] == "state":
                self._state = message
        return messages

    def _choose(self, event: dict[str, Any]) -> list[EngineMessage]:
        if event["place"] != self._followers:
            return []
        bench, kind = event["bench"], event["kind"]
        messages: list[EngineMessage] = event["messages"]
        states = [message["state"] for message in messages if message["type"] == "state"]
        if kind == "gone":
            if bench == self._bench:
                self._bench = None
                if self._state and self._state["state"] in ("running", "paused"):
                    return [{**self._state, "state": "stopped"}]
        elif kind == "all":
            if self._bench is None or bench == self._wanted or states != ["idle"]:
                self._bench, self._number, self._wanted = bench, event["number"], None
                return messages
        elif bench == self._bench and event["number"] == self._number + bool(messages):
            self._number = event["number"]
            return messages
        elif (self._bench in (bench, None) or states) and bench != self._wanted:
            self._wanted = bench
            self.renew()
        return []

    def _ask(self, *, stays: bool) -> None:
        follower = self._socket.channel_name
        event = {"follower": follower, "stays": stays, "needs": self._wanted}
        self._sender.send(self._benches, {"type": "follower.asked", **event})
