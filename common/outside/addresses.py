"""Which addresses the server may call.

Whoever enters an address on a page must not reach the server's own network through it. Only an
operator, on the command line, may allow a private one.
"""

import socket
from ipaddress import IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from common.errors import Rejection

MAX_LENGTH = 2000
NAT64 = IPv6Network("64:ff9b::/96")


class OutsideError(Rejection):
    """A call that was refused or failed. `code` is one of these:

    bad-address, not-https, not-public, unknown-host, unreachable, certificate, too-slow,
    too-large, redirected, refused (see `answered`), not-json.
    """

    def __init__(self, code: str, message: str, *, answered: int | None = None) -> None:
        super().__init__(code, message, status=502)
        self.code, self.answered = code, answered


def check_address(url: str, *, allow_private: bool = False) -> None:
    """Judges `url` as it is written. Where its name leads is judged at each connection."""
    try:
        parts = urlsplit(url)
        host, port = (parts.hostname or "").rstrip("."), parts.port
        host.encode("idna")
    except ValueError:
        host, port = "", None
    # Parsers disagree about where the host ends in an address with any of these.
    unclear = not url.isprintable() or " " in url or "\\" in url
    if not host or port == 0 or unclear or len(url) > MAX_LENGTH or {"@", "%"} & set(parts.netloc):
        raise OutsideError(
            "bad-address", _("“%(address)s” is not a web address.") % {"address": url[:200]}
        )
    if not allow_private and _is_plainly_private(host):
        raise _not_public(host)
    if parts.scheme != "https" and not (allow_private and parts.scheme == "http"):
        raise _not_https(host)


def validate_public_https(url: str) -> None:
    """`check_address`, as a form field's validator."""
    try:
        check_address(url)
    except OutsideError as error:
        raise ValidationError(str(error), code=error.code) from None


def resolve(host: str, port: int, *, encrypted: bool, allow_private: bool) -> list[str]:
    """The numbers to connect to. Use these and not the name, which may lead elsewhere next time."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        message = _("No server called %(host)s was found.") % {"host": host}
        raise OutsideError("unknown-host", message) from None
    numbers = list(dict.fromkeys(str(entry[4][0]) for entry in found))
    if not allow_private and not all(map(is_public, numbers)):
        raise _not_public(host)
    if not encrypted and any(map(is_public, numbers)):
        raise _not_https(host)
    return numbers


def is_public(number: str) -> bool:
    """
    >>> [is_public(each) for each in ("8.8.8.8", "10.0.0.1", "::ffff:127.0.0.1")]
    [True, False, False]
    """
    address = ip_address(number)
    if isinstance(address, IPv6Address):
        inner = ip_address(address.packed[-4:]) if address in NAT64 else None
        if inner := inner or address.ipv4_mapped or address.sixtofour:
            return is_public(str(inner))
        if address.is_site_local:
            return False
    return address.is_global and not (address.is_multicast or address.is_reserved)


def _is_plainly_private(host: str) -> bool:
    try:
        return not is_public(host)
    except ValueError:
        ending = host.rpartition(".")[2]
        # An ending such as the 1 of 127.1 makes a number in one of its old spellings.
        return ending in (host, "localhost", "local", "internal") or ending[:1].isdigit()


def _not_public(host: str) -> OutsideError:
    message = _(
        "%(host)s is not a public address. Only the command line can register a private one."
    )
    return OutsideError("not-public", message % {"host": host})


def _not_https(host: str) -> OutsideError:
    message = _("The address of %(host)s must start with https://.")
    return OutsideError("not-https", message % {"host": host})
