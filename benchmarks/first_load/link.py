"""A slow link that a whole class shares, as a proxy on loopback.

The browser is one laptop. Each GET that it makes is made by every other laptop too, at the same
moment and on connections of their own. Connections take turns, a packet at a time.
"""

import asyncio
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

LAPTOPS = 30
BITS_A_SECOND = 10_000_000
ROUND_TRIP_S = 0.02
PACKET_BYTES, HEADER_BYTES = 1460, 40
HOST = "127.0.0.1"


class Link:
    def __init__(self, server_port: int) -> None:
        self.port = 0
        # The browser's own, in both directions: when each piece had crossed, and its size.
        self.crossed: list[tuple[float, int]] = []
        self.requests: list[tuple[float, str]] = []
        self._server_port = server_port
        self._free_at = 0.0

    async def _cross(self, size: int) -> None:
        """Both directions share it, as on Wi-Fi."""
        now = time.monotonic()
        self._free_at = max(now, self._free_at) + 8 * (size + HEADER_BYTES) / BITS_A_SECOND
        await asyncio.sleep(self._free_at - now)

    async def _download(
        self, server: asyncio.StreamReader, to: asyncio.StreamWriter | None
    ) -> None:
        with suppress(ConnectionError):
            while packet := await server.read(PACKET_BYTES):
                await self._cross(len(packet))
                if to:
                    self.crossed.append((time.time(), len(packet)))
                    to.write(packet)
        if to:
            to.close()

    async def _upload(self, data: bytes, server: asyncio.StreamWriter) -> None:
        await self._cross(len(data))
        await asyncio.sleep(ROUND_TRIP_S)
        server.write(data)

    async def serve(self, browser: asyncio.StreamReader, to_browser: asyncio.StreamWriter) -> None:
        opening = (asyncio.open_connection(HOST, self._server_port) for _ in range(LAPTOPS))
        (readers, writers) = zip(*await asyncio.gather(*opening), strict=True)
        downloads = [
            asyncio.create_task(self._download(reader, None if laptop else to_browser))
            for laptop, reader in enumerate(readers)
        ]
        # The handshake.
        await asyncio.sleep(ROUND_TRIP_S)
        with suppress(ConnectionError, asyncio.CancelledError):
            while data := await browser.read(2**16):
                if data.startswith((b"GET /", b"POST /", b"PUT /")):
                    self.requests.append((time.time(), data.split(b" ")[1].decode()))
                self.crossed.append((time.time(), len(data)))
                is_repeated = data.startswith(b"GET /") and b"Upgrade: websocket" not in data
                senders = writers if is_repeated else writers[:1]
                await asyncio.gather(*(self._upload(data, writer) for writer in senders))
        for download in downloads:
            download.cancel()
        for writer in (*writers, to_browser):
            writer.close()


@contextmanager
def shared_link(server_port: int) -> Iterator[Link]:
    link, is_open, is_over = Link(server_port), threading.Event(), threading.Event()

    async def run() -> None:
        proxy = await asyncio.start_server(link.serve, HOST, 0)
        link.port = proxy.sockets[0].getsockname()[1]
        is_open.set()
        await asyncio.to_thread(is_over.wait)
        proxy.close()

    thread = threading.Thread(target=lambda: asyncio.run(run()))
    thread.start()
    is_open.wait()
    try:
        yield link
    finally:
        is_over.set()
        thread.join()
