"""One JSON object a line, with nothing in it that a person typed."""

import json
import logging
import time
import traceback
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from django.http import HttpRequest, HttpResponse

from common.write_pause import WritesPaused

requests_logger = logging.getLogger("rigroom.requests")


def route_of(request: HttpRequest) -> str:
    """The pattern, not the path: a path can hold a card's or an invitation's token."""
    return f"/{request.resolver_match.route}" if request.resolver_match else "(no route)"


class NoPausedWrites(logging.Filter):
    """Every sweep and heartbeat is refused during a restore, and each comes round again."""

    def filter(self, record: logging.LogRecord) -> bool:
        return not (record.exc_info and record.exc_info[0] is WritesPaused)


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, Any] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": _message_of(record),
            **getattr(record, "fields", {}),
        }
        if record.exc_info and record.exc_info[0]:
            # Not the error's text, in which a database quotes the row that it refused.
            line["error"] = record.exc_info[0].__name__
            frames = traceback.extract_tb(record.exc_info[2])
            line["stack"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
        return json.dumps(line)


def _message_of(record: logging.LogRecord) -> str:
    request = getattr(record, "request", None)
    if isinstance(request, HttpRequest):
        return f"{request.method} {route_of(request)} failed"
    # The values that fill a failure's message tend to repeat the error's text.
    return str(record.msg) if record.exc_info else record.getMessage()


class RequestLog:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        started = time.perf_counter()
        response = self.get_response(request)
        fields = {
            "method": request.method,
            "route": route_of(request),
            "status": response.status_code,
            "ms": round((time.perf_counter() - started) * 1000, 1),
        }
        requests_logger.info("request", extra={"fields": fields})
        return response
