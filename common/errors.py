"""One way to refuse a request, whether it came from a page, the API or a socket."""

from collections.abc import Mapping, Sequence
from typing import Any, Self, TypeVar

from django.utils.translation import gettext as _

T = TypeVar("T")


class Rejection(Exception):
    def __init__(self, code: str, message: str, *, status: int = 400, **details: Any) -> None:
        """`details` become further keys of the API's answer."""
        super().__init__(message)
        self.problems: Sequence[Mapping[str, Any]] = [{"code": code, "message": message}]
        self.status = status
        self.details = details

    @classmethod
    def of(cls, problems: Sequence[Mapping[str, Any]], *, status: int) -> Self:
        rejection = cls(problems[0]["code"], problems[0]["message"], status=status)
        rejection.problems = problems
        return rejection


class NotSignedIn(Rejection):
    def __init__(self) -> None:
        super().__init__("not-signed-in", _("Please sign in first."), status=401)


class Forbidden(Rejection):
    def __init__(self, message: str = "") -> None:
        super().__init__("forbidden", message or _("You are not allowed to do that."), status=403)


class NotFound(Rejection):
    """Also the answer about someone else's things, so that their existence is not given away."""

    def __init__(self, message: str = "") -> None:
        super().__init__("not-found", message or _("There is nothing at this address."), status=404)


def or_not_found(found: T | None, message: str = "") -> T:
    if found is None:
        raise NotFound(message)
    return found


class TooFast(Rejection):
    def __init__(self) -> None:
        message = _("That was a lot at once. Wait a moment and try again.")
        super().__init__("too-fast", message, status=429)


class Busy(Rejection):
    def __init__(self) -> None:
        super().__init__("busy", _("The server is busy. Try again in a moment."), status=503)
