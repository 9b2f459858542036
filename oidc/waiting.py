"""Bounds the threads that wait for one provider, so that its trouble stays its own."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from common.errors import Rejection
from oidc.models import Provider

# In one process. It is more than a class, whose pupils all come back in the same few seconds.
MAX_WAITING = 50
_waiting = Counter[int]()
_lock = threading.Lock()


@contextmanager
def waiting_for(provider: Provider) -> Iterator[None]:
    with _lock:
        if _waiting[provider.id] >= MAX_WAITING:
            message = _("{provider} is answering slowly. Reload this page in a moment.")
            raise Rejection("busy", message.format(provider=provider.name), status=503)
        _waiting[provider.id] += 1
    try:
        yield
    finally:
        with _lock:
            _waiting[provider.id] -= 1
