"""The private parts of libraries that we lean on. Run these before raising a cap on a version."""

import asyncio
from types import SimpleNamespace
from unittest.mock import Mock

from channels.layers import InMemoryChannelLayer
from twisted.internet.abstract import FileDescriptor

from config.server.embedded import layer
from config.server.web_server import _unsent


def test_twisted_tells_how_much_is_unsent():
    transport = FileDescriptor(Mock())
    transport.connected = True
    transport.writeSomeData = lambda data: 30
    transport.write(b"x" * 100)
    assert _unsent(transport) == 100
    transport.doWrite()
    transport.write(b"x" * 5)
    assert _unsent(transport) == 75


def test_the_channel_layer_looks_for_expired_messages_once_a_second(monkeypatch):
    clean, now = Mock(), Mock()
    monkeypatch.setattr(InMemoryChannelLayer, "_clean_expired", clean)
    monkeypatch.setattr(layer, "time", SimpleNamespace(monotonic=now))
    channels = layer.ProcessChannelLayer()

    async def talk():
        for now.return_value in (10, 10.1, 10.9, 11):
            await channels.send("one", {"type": "hello"})
            await channels.receive("one")

    asyncio.run(talk())
    assert clean.call_count == 2
