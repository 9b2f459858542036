import threading
from types import SimpleNamespace

from common import queues
from tests.support.processes import wait_until


def test_the_first_id_goes_at_once_and_those_behind_it_together(monkeypatch):
    def apply_async(ids, queue):
        sent.append(ids)
        assert release.wait(60)
        if len(sent) == 1:
            raise ConnectionError

    sent, release = [], threading.Event()
    task = SimpleNamespace(name="score", apply_async=apply_async)
    monkeypatch.setattr(queues, "transaction", SimpleNamespace(on_commit=lambda send: send()))
    monkeypatch.setattr(queues, "LARGEST_BATCH", 3)
    queues.send_in_batches(task, "a", queue=queues.ROUNDS)
    wait_until(lambda: sent, "the first")
    for row_id in "bcde":
        queues.send_in_batches(task, row_id, queue=queues.ROUNDS)
    release.set()
    wait_until(lambda: len(sent) == 3, "the rest")
    assert sent == [("a",), ("b", "c", "d"), ("e",)]
