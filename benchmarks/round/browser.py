"""What one person's browser sends. It parses as little as it can, since it shares the cores."""

import asyncio
import gzip
import json
import re
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, urlencode

import aiohttp
from yarl import URL

from benchmarks.round.poses import Stream
from benchmarks.round.script import SUBMIT, Act, Connection, Part, Program, Request

PING_EVERY_S = 5
POLL_AFTER_S = 2
# As many as a browser opens to one server.
CONNECTIONS = 6
HIDDEN_FIELD = re.compile(r'<input type="hidden" name="([^"]+)" value="([^"]*)"')


class Browser:
    part: Part

    def __init__(self, url: str, name: str) -> None:
        self.url, self.name = url, name
        self.session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=45),
            cookie_jar=aiohttp.DummyCookieJar(),
            auto_decompress=False,
            trace_configs=[self._timing_of_bodies()],
        )
        self.cookies: dict[str, str] = {}
        self.streams: list[Stream] = []
        self.dropped_sockets = self.told_to_wait = 0
        self.scored_at = 0.0
        self.is_running, self.has_results = asyncio.Event(), asyncio.Event()
        self._page = b""
        self._is_writing = False
        self._sockets: list[aiohttp.ClientWebSocketResponse] = []
        self._tasks: list[asyncio.Task[None]] = []
        self._is_idle, self._is_inspected, self._is_scored = (asyncio.Event() for _ in range(3))

    def _timing_of_bodies(self) -> aiohttp.TraceConfig:
        """A busy driver may write a submission long after it meant to, which is its own delay."""

        async def note(session: object, context: object, sent: Any) -> None:
            if self._is_writing and sent.url.path.endswith("/submissions"):
                self.sent_at, self._is_writing = time.time(), False

        timing = aiohttp.TraceConfig()
        timing.on_request_chunk_sent.append(note)
        return timing

    async def api(self, method: str, path: str, body: object = None) -> Any:
        text = None if body is None else json.dumps(body)
        return json.loads(
            _unpacked(await self._fetch(method, f"/api/v1/{path}", text, "application/json"))
        )

    async def sign_in(self) -> None:
        await self.api("GET", "me")
        await self.api("POST", "guests", {"nickname": self.name})

    async def perform(self, step: str, static: bool) -> None:
        """Does what the recorded browser did in a step: its static files, or else the rest."""
        waiting = (act for act in self.part.script.steps[step] if _is_static(act) == static)

        async def work_through() -> None:
            for act in waiting:
                await self._do(act)

        await asyncio.gather(*(work_through() for _ in range(CONNECTIONS if static else 1)))

    async def watch_round(self, code: str) -> None:
        self.code = code
        is_shown = asyncio.Event()

        def hear(text: str) -> None:
            is_shown.set()
            opening = text[:200]
            if '"phase":"running"' in opening:
                self.is_running.set()
            elif '"phase":"results"' in opening and not self.has_results.is_set():
                self.results_at = time.time()
                self.has_results.set()

        await self._connect(f"/ws/rounds/{code}/", hear)
        await is_shown.wait()

    async def open_workbench(self, path: str) -> None:
        self._is_idle.clear()
        self._bench = await self._connect(path, self._hear)
        await self._is_idle.wait()

    async def play(self, control: str, program: Program) -> None:
        """Returns when the run has ended."""
        await self._say({"type": control, "program": program})

    async def stop_run(self) -> None:
        await self._bench.send_json({"type": "pause"})

    async def submit(self, at: float) -> None:
        """Sends once, with no second try unless the server asks for one."""
        request = next(
            act
            for act in self.part.script.steps[SUBMIT]
            if isinstance(act, Request) and act.path.endswith("/submissions")
        )
        body = self.part.own_json(request.body or "")
        await asyncio.sleep(at - time.time())
        self._is_scored.clear()
        self.sent_at, self.status, self._is_writing = time.time(), 202, True
        try:
            await self.api("POST", f"rounds/{self.code}/submissions", body)
        except aiohttp.ClientError as error:
            self.status = getattr(error, "status", 0)
            return
        finally:
            self.answered_at = time.time()
        # As the workbench does, when its socket is slow to bring the score.
        for tries in range(8):
            with suppress(TimeoutError):
                await asyncio.wait_for(self._is_scored.wait(), POLL_AFTER_S * 2**tries)
                return
            if (await self.api("GET", f"attempts/{body['id']}"))["status"] != "queued":
                self.scored_at = self.scored_at or time.time()
                return

    def keep(self, work: Coroutine[Any, Any, None]) -> None:
        """Runs until `leave`."""
        self._tasks.append(asyncio.create_task(work))

    async def leave(self) -> None:
        for task in self._tasks:
            task.cancel()
        for ending in await asyncio.gather(*self._tasks, return_exceptions=True):
            if isinstance(ending, Exception):
                raise ending
        for socket in self._sockets:
            await socket.close()
        await self.session.close()

    async def _do(self, act: Act) -> None:
        part = self.part
        if isinstance(act, Request):
            path = act.path if act.is_static else part.own(act.path)
            answer = await self._fetch(act.method, path, self._body(act), act.content_type)
            if answer and not path.startswith(("/static/", "/api/")):
                self._page = answer
        elif not isinstance(act, Connection):
            await self._say(part.own_json(act.text))
        elif act.path.startswith("/ws/rounds/"):
            await self.watch_round(part.code)
        else:
            await self.open_workbench(part.own(act.path))

    def _body(self, request: Request) -> str | None:
        if request.body is None:
            return None
        if "json" in (request.content_type or ""):
            return json.dumps(self.part.own_json(request.body))
        hidden = dict(HIDDEN_FIELD.findall(_unpacked(self._page).decode()))
        typed = parse_qsl(self.part.own(request.body))
        return urlencode({name: hidden.get(name, value) for name, value in typed})

    async def _fetch(self, method: str, path: str, body: str | None, kind: str | None) -> bytes:
        # Over plain HTTP, as in a classroom, a browser offers nothing better than gzip.
        headers = self._headers() | {"Accept-Encoding": "gzip, deflate"}
        headers |= {"Content-Type": kind} if kind else {}
        address = URL(self.url + path, encoded=True)
        while True:
            async with self.session.request(
                method, address, data=body, headers=headers, allow_redirects=False
            ) as got:
                if "Set-Cookie" in got.headers:
                    self.cookies |= {name: cookie.value for name, cookie in got.cookies.items()}
                if got.status != 503 or "Retry-After" not in got.headers:
                    got.raise_for_status()
                    return await got.read()
            self.told_to_wait += 1
            await asyncio.sleep(float(got.headers["Retry-After"]))

    async def _say(self, message: dict[str, Any]) -> None:
        answered = self._is_inspected if message["type"] == "inspect" else self._is_idle
        answered.clear()
        self._said = message
        await self._bench.send_json(message)
        await answered.wait()

    def _headers(self) -> dict[str, str]:
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        token = self.cookies.get("csrftoken", "")
        return {"Cookie": cookie, "X-CSRFToken": token, "Origin": self.url}

    async def _connect(
        self, path: str, hear: Callable[[str], None]
    ) -> aiohttp.ClientWebSocketResponse:
        socket = await self.session.ws_connect(
            URL(self.url + path, encoded=True), headers=self._headers(), max_msg_size=0
        )

        async def listen() -> None:
            async for message in socket:
                hear(message.data)
            self.dropped_sockets += 1

        async def ping() -> None:
            while True:
                await asyncio.sleep(PING_EVERY_S)
                if not socket.closed:
                    await socket.send_str('{"type":"ping"}')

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
        elif opening.startswith('{"type":"inspection"'):
            self._is_inspected.set()
        elif opening.startswith('{"type":"attempt"'):
            self.scored_at = now
            self._is_scored.set()
        elif opening.startswith('{"type":"error"'):
            if '"busy"' not in text:
                raise RuntimeError(f"{self.name} was refused: {text}")
            self.told_to_wait += 1
            self.keep(self._say_again())

    async def _say_again(self) -> None:
        await asyncio.sleep(1)
        await self._bench.send_json(self._said)


def _is_static(act: Act) -> bool:
    return isinstance(act, Request) and act.is_static


def _unpacked(answer: bytes) -> bytes:
    return gzip.decompress(answer) if answer.startswith(b"\x1f\x8b") else answer
