"""Telling open sockets about a change, from any thread or process."""

import asyncio
import logging
import os
import threading
from collections.abc import Mapping
from typing import Any

from channels.layers import get_channel_layer
from django.db import transaction

SEND_TIMEOUT_S = 2

logger = logging.getLogger(__name__)
_loops: dict[int, asyncio.AbstractEventLoop] = {}
_lock = threading.Lock()


def use_running_loop() -> None:
    """Called on the web server's loop: the in-process channel layer works only there."""
    _loops[os.getpid()] = asyncio.get_running_loop()


def publish(group: str, event: Mapping[str, Any]) -> None:
    """Sends a Channels event once the transaction commits. It never waits, and may be lost.

    `event["type"]` names the handler that the group's sockets run.
    """
    transaction.on_commit(lambda: asyncio.run_coroutine_threadsafe(_send(group, event), _loop()))


def push(group: str, message: Mapping[str, Any]) -> None:
    """Publishes a message that the group's sockets pass to their browsers as it is."""
    publish(group, {"type": "forward", "message": message})


async def _send(group: str, event: Mapping[str, Any]) -> None:
    layer = get_channel_layer()
    assert layer is not None
    try:
        await asyncio.wait_for(layer.group_send(group, dict(event)), SEND_TIMEOUT_S)
    except Exception as error:
        logger.warning("An event for %s was lost: %r", group, error)


def _loop() -> asyncio.AbstractEventLoop:
    # By process, because a forked Celery worker inherits the loop but not its thread.
    with _lock:
        loop = _loops.get(os.getpid())
        if loop is None or loop.is_closed():
            loop = _loops[os.getpid()] = asyncio.new_event_loop()
            threading.Thread(target=loop.run_forever, name="publisher", daemon=True).start()
        return loop
