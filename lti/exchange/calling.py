"""Calls to a course's services. Whatever goes wrong is raised as a `Trouble`."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from functools import cached_property
from typing import TYPE_CHECKING, Any
from urllib.parse import urljoin

from django.db import close_old_connections, connection
from django.utils import timezone
from django.utils.http import parse_http_date_safe

from accounts.names import tidy_name
from common.outside.addresses import OutsideError
from lti.exchange.lease import Lease
from lti.exchange.troubles import LONGEST_WAIT, Cause, Trouble
from lti.models import Course

if TYPE_CHECKING:
    from requests import Response

    from lti.services import Connector

# A token and a call together stay well within a lease.
SECONDS = 15
MAX_PAGES = 200

_SILENCES = ("unknown-host", "unreachable", "too-slow")
# Canvas tells these apart by their words alone. It throttles with 403.
_WORDS = {
    "rate limit exceeded": Cause.BUSY,
    "course has concluded": Cause.ENDED,
    "still unpublished": Cause.UNPUBLISHED,
    "user not found in course": Cause.NOT_A_STUDENT,
    "number of allowed attempts": Cause.NO_TRIES_LEFT,
    "before last updated timestamp": Cause.CLOCK,
    "in the future": Cause.CLOCK,
}
_STATUSES = {
    401: Cause.NOT_ALLOWED,
    404: Cause.GONE,
    408: Cause.DOWN,
    409: Cause.CLOCK,
    410: Cause.GONE,
    412: Cause.NOT_ALLOWED,
    429: Cause.BUSY,
    500: Cause.FAULT,
}


class Caller:
    def __init__(self, course: Course, lease: Lease) -> None:
        self.course, self._lease = course, lease

    def get(self, url: str, scope: str, media_type: str) -> Any:
        return _json(self._call("GET", url, scope, {"Accept": media_type}))

    def post(self, url: str, scope: str, media_type: str, body: object) -> Any:
        """The answer, or None if it is not JSON: platforms accept a score in many ways."""
        answer = self._call("POST", url, scope, {"Content-Type": media_type}, body)
        with suppress(Trouble):
            return _json(answer)
        return None

    def pages(self, url: str, scope: str, media_type: str) -> Iterator[Any]:
        """Every page, or else a `Trouble`."""
        seen: set[str] = set()
        while url not in seen and len(seen) < MAX_PAGES:
            seen.add(url)
            answer = self._call("GET", url, scope, {"Accept": media_type})
            yield _json(answer)
            links = answer.links.values()
            following = [link for link in links if "next" in link.get("rel", "").lower().split()]
            if not following:
                return
            url = urljoin(answer.url, following[0]["url"])
        raise Trouble(Cause.UNREADABLE)

    @cached_property
    def _connector(self) -> "Connector":
        from lti.services import connector_for

        return connector_for(self.course.platform, SECONDS)

    def _call(
        self, method: str, url: str, scope: str, headers: dict[str, str], body: object = None
    ) -> "Response":
        answer = self._try(method, url, scope, headers, body)
        if answer.status_code == 401:
            # A platform may forget a token before its time.
            self._connector.forget_tokens()
            answer = self._try(method, url, scope, headers, body)
        if not 200 <= answer.status_code < 300:
            raise _trouble_in(answer)
        return answer

    def _try(
        self, method: str, url: str, scope: str, headers: dict[str, str], body: object
    ) -> "Response":
        connector = self._connector
        self._lease.keep()
        if not connection.in_atomic_block:
            # A pooled connection is not for waiting with.
            close_old_connections()
        try:
            headers = headers | {"Authorization": f"Bearer {self._token(scope)}"}
            return connector.session.request(method, url, headers=headers, json=body)
        except OutsideError as error:
            cause = Cause.DOWN if error.code in _SILENCES else Cause.ADDRESS
            raise Trouble(cause, str(error)) from error
        except ValueError as error:
            # How `requests` refuses an address or a header that is none.
            raise Trouble(Cause.ADDRESS) from error

    def _token(self, scope: str) -> str:
        from pylti1p3.exception import LtiServiceException

        try:
            return self._connector.get_access_token([scope])
        except LtiServiceException as error:
            trouble = _trouble_in(error.response)
            if trouble.cause != Cause.BUSY:
                trouble.cause = Cause.NOT_ALLOWED if trouble.was_refused else Cause.DOWN
            raise trouble from error
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            raise Trouble(Cause.UNREADABLE) from error


def _json(answer: "Response") -> Any:
    try:
        return answer.json()
    except (ValueError, RecursionError) as error:
        raise Trouble(Cause.UNREADABLE) from error


def _trouble_in(answer: "Response") -> Trouble:
    status, text = answer.status_code, answer.content[:2000].decode(errors="replace")
    wait = _wait_in(answer.headers.get("Retry-After", ""))
    cause = next((cause for words, cause in _WORDS.items() if words in text.lower()), None)
    cause = cause or _STATUSES.get(status, Cause.DOWN if status > 500 else Cause.REFUSED)
    if wait and status >= 500:
        cause = Cause.BUSY
    # Moodle explains itself in the status line.
    said = _message_in(answer) or answer.reason or ""
    return Trouble(cause, tidy_name(f"{status} {said}"), status=status, wait=wait)


def _message_in(answer: "Response") -> str:
    found: Any = None
    with suppress(Trouble):
        found = _json(answer)
    keys = ("message", "errors", "error_description", "error", "reason")
    while found and isinstance(found, dict | list):
        found = (
            found[0] if isinstance(found, list) else next(filter(None, map(found.get, keys)), "")
        )
    return found if isinstance(found, str) else ""


def _wait_in(retry_after: str) -> timedelta | None:
    """It is a number of seconds, or a date."""
    if retry_after.isascii() and retry_after.isdigit():
        seconds = float(retry_after)
    elif moment := parse_http_date_safe(retry_after):
        seconds = moment - timezone.now().timestamp()
    else:
        return None
    return timedelta(seconds=min(max(seconds, 0), LONGEST_WAIT.total_seconds()))
