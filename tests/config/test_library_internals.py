"""The private parts of libraries that we lean on. Run these before raising a cap on a version."""

from unittest.mock import Mock

from twisted.internet.abstract import FileDescriptor

from config.server.connections import unsent


def test_twisted_tells_how_much_is_unsent():
    transport = FileDescriptor(Mock())
    transport.connected = True
    transport.writeSomeData = lambda data: 30
    transport.write(b"x" * 100)
    assert unsent(transport) == 100
    transport.doWrite()
    transport.write(b"x" * 5)
    assert unsent(transport) == 75
