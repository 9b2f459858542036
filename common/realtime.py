"""Telling open sockets about a change, from any thread or process."""

import asyncio
import logging
import os
import threading
from collections.abc import Mapping
from functools import partial
from typing import Any

from channels.layers import get_channel_layer
from django.db import transaction

SEND_TIMEOUT_S = 2

logger = logging.getLogger(__name__)
_loops: dict[int, asyncio.AbstractEventLoop] = {}
# A loop is here for as long as it is sending.
_outboxes: dict[asyncio.AbstractEventLoop, list[tuple[str, Mapping[str, Any]]]] = {}
_lock = threading.Lock()


def use_running_loop() -> None:
    """Called on the web server's loop: the in-process channel layer works only there."""
    _loops[os.getpid()] = asyncio.get_running_loop()


def publish(group: str, event: Mapping[str, Any]) -> None:
    """Sends a Channels event once the transaction commits. It never waits, and may be lost.

    `event["type"]` names the handler that the group's sockets run.
    """
    transaction.on_commit(partial(_post, group, event))


def push(group: str, message: Mapping[str, Any]) -> None:
    """Publishes a message that the group's sockets pass to their browsers as it is."""
    publish(group, {"type": "forward", "message": message})


def _post(group: str, event: Mapping[str, Any]) -> None:
    loop = _loop()
    with _lock:
        is_being_sent = loop in _outboxes
        _outboxes.setdefault(loop, []).append((group, event))
    if not is_being_sent:
        asyncio.run_coroutine_threadsafe(_send_all(loop), loop)


async def _send_all(loop: asyncio.AbstractEventLoop) -> None:
    """In order. A burst of events wakes the loop once."""
    layer = get_channel_layer()
    assert layer is not None
    while events := _take_events(loop):
        try:
            for group, event in events:
                async with asyncio.timeout(SEND_TIMEOUT_S):
                    await layer.group_send(group, dict(event))
        except Exception as error:
            logger.warning("An event for %s was lost, with any behind it: %r", group, error)


def _take_events(loop: asyncio.AbstractEventLoop) -> list[tuple[str, Mapping[str, Any]]]:
    with _lock:
        if events := _outboxes.pop(loop):
            _outboxes[loop] = []
        return events


def _loop() -> asyncio.AbstractEventLoop:
    # By process, because a forked Celery worker inherits the loop but not its thread.
    with _lock:
        loop = _loops.get(os.getpid())
        if loop is None or loop.is_closed():
            loop = _loops[os.getpid()] = asyncio.new_event_loop()
            threading.Thread(target=loop.run_forever, name="publisher", daemon=True).start()
        return loop
