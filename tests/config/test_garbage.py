import gc
import weakref

from config.server.garbage import Collector


class Cycle:
    def __init__(self):
        self.itself = self


def test_old_garbage_waits_until_closed_sockets_outnumber_open_ones():
    collector = Collector()
    gc.disable()
    try:
        for closed, still_open in ((100, 0), (300, 300)):
            garbage = weakref.ref(Cycle())
            for _ in range(closed):
                collector.collect_if_worthwhile(still_open)
                collector.socket_closed()
            assert garbage() is not None
            collector.collect_if_worthwhile(still_open)
            assert garbage() is None
    finally:
        gc.enable()
