"""What one person's browser sends. It parses as little as it can, since it shares the cores."""

import asyncio
import json
import time
import uuid
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

import aiohttp

from benchmarks.round.poses import Stream

PING_EVERY_S = 5
POLL_AFTER_S = 2
Program = dict[str, Any]


class Browser:
    def __init__(self, session: aiohttp.ClientSession, url: str, name: str) -> None:
        self.session, self.url, self.name = session, url, name
        self.cookies: dict[str, str] = {}
        self.streams: list[Stream] = []
        self.dropped_sockets = 0
        self._sockets: list[aiohttp.ClientWebSocketResponse] = []
        self._tasks: list[asyncio.Task[None]] = []
        self._is_idle = asyncio.Event()
        self._is_scored = asyncio.Event()

    async def api(self, method: str, path: str, body: object = None) -> Any:
        address = f"{self.url}/api/v1/{path}"
        async with self.session.request(method, address, json=body, headers=self._headers()) as got:
            self.cookies |= {name: cookie.value for name, cookie in got.cookies.items()}
            got.raise_for_status()
            return await got.json()

    async def sign_in(self) -> None:
        await self.api("GET", "me")
        await self.api("POST", "guests", {"nickname": self.name})

    async def watch_round(self, code: str) -> None:
        self.code = code
        self.is_running, self.has_results = asyncio.Event(), asyncio.Event()
        is_shown = asyncio.Event()

        def hear(text: str) -> None:
            is_shown.set()
            if '"phase":"running"' in text:
                self.is_running.set()
            elif '"phase":"results"' in text and not self.has_results.is_set():
                self.results_at = time.time()
                self.has_results.set()

        await self._connect(f"rounds/{code}/", hear)
        await is_shown.wait()

    async def open_workbench(self, slug: str, context: str = "practice") -> None:
        self._is_idle.clear()
        self._bench = await self._connect(f"challenges/{slug}/?context={context}", self._hear)
        await self._is_idle.wait()

    async def play(self, control: str, program: Program) -> None:
        """Returns when the run has ended."""
        self._is_idle.clear()
        await self._bench.send_json({"type": control, "program": program})
        await self._is_idle.wait()

    async def submit(self, program: Program, at: float) -> None:
        """Sends once, with no second try."""
        await asyncio.sleep(at - time.time())
        self._is_scored.clear()
        body = {"id": str(uuid.uuid4()), "program": program}
        self.sent_at, self.status = time.time(), 202
        try:
            await self.api("POST", f"rounds/{self.code}/submissions", body)
        except aiohttp.ClientError as error:
            self.status = getattr(error, "status", 0)
            return
        finally:
            self.answered_at = time.time()
        # As the workbench does, when its socket is slow to bring the score.
        for tries in range(5):
            with suppress(TimeoutError):
                await asyncio.wait_for(self._is_scored.wait(), POLL_AFTER_S * 2**tries)
                return
            if (await self.api("GET", f"attempts/{body['id']}"))["status"] != "queued":
                return

    def keep(self, work: Coroutine[Any, Any, None]) -> None:
        """Runs until `leave`."""
        self._tasks.append(asyncio.create_task(work))

    async def leave(self) -> None:
        tasks, sockets, self._tasks, self._sockets = self._tasks, self._sockets, [], []
        for task in tasks:
            task.cancel()
        for ending in await asyncio.gather(*tasks, return_exceptions=True):
            if isinstance(ending, Exception):
                raise ending
        for socket in sockets:
            await socket.close()

    def _headers(self) -> dict[str, str]:
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        token = self.cookies.get("csrftoken", "")
        return {"Cookie": cookie, "X-CSRFToken": token, "Origin": self.url}

    async def _connect(
        self, path: str, hear: Callable[[str], None]
    ) -> aiohttp.ClientWebSocketResponse:
        socket = await self.session.ws_connect(
            f"{self.url}/ws/{path}", headers=self._headers(), max_msg_size=0
        )

        async def listen() -> None:
            async for message in socket:
                hear(message.data)
            self.dropped_sockets += 1

        async def ping() -> None:
            while not socket.closed:
                await socket.send_str('{"type":"ping"}')
                await asyncio.sleep(PING_EVERY_S)

        self._sockets.append(socket)
        self.keep(listen())
        self.keep(ping())
        return socket

    def _hear(self, text: str) -> None:
        now, opening = time.time(), text[:60]
        if opening.startswith('{"type":"frames"') and '"animate":true' in opening:
            message = json.loads(text)
            if message["fresh"]:
                self.streams.append(Stream())
            self.streams[-1].frames += [(now, one["atMs"] / 1000) for one in message["frames"]]
        elif opening.startswith('{"type":"state"') and '"running"' not in opening:
            self._is_idle.set()
        elif opening.startswith('{"type":"attempt"'):
            self._is_scored.set()
        elif opening.startswith('{"type":"error"'):
            raise RuntimeError(f"{self.name} was refused: {text}")
