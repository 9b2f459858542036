"""Which requests go first when there is a queue, and which may be told to come back."""

import re
from enum import Enum
from typing import Any

from config.server.edge import holds_deadlines

# The sender's own word, which decides nothing but a place in the queue.
_CONTEXT = re.compile(rb'(?:"context"\s*:\s*"|\bcontext=)([a-z]+)')
_PROBES = ("/healthz", "/readyz", "/metrics")


class Urgency(Enum):
    """A place in the order, and the seconds of waiting after which the answer is 503."""

    # Sent again, it would be late.
    DEADLINE = (0, None)
    ROUND = (0, 10)
    ORDINARY = (1, 5)


def urgency_of(scope: dict[str, Any], body: bytes) -> Urgency:
    path, is_timed = scope["path"], holds_deadlines(scope)
    kinds = set(_CONTEXT.findall(body if is_timed else scope["query_string"])) - {b"practice"}
    if "/rounds/" in path:
        kinds.add(b"round")
    if (is_timed and kinds) or path in _PROBES:
        return Urgency.DEADLINE
    return Urgency.ROUND if b"round" in kinds else Urgency.ORDINARY
