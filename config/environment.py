"""Reading settings from the environment, so that a wrong one is refused by name."""

import os
from collections.abc import Sequence
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured


class BadSetting(ImproperlyConfigured):
    """Never quotes the value, which may hold a password."""

    def __init__(self, name: str, demand: str) -> None:
        super().__init__(f"{name} {demand}.")


def text(name: str, default: str = "") -> str:
    """Empty counts as unset, which is how Compose passes a variable that was left out."""
    return os.environ.get(name, "").strip() or default


def choice(name: str, choices: Sequence[str], default: str) -> str:
    by_folded = {option.casefold(): option for option in choices}
    value = text(name, default).casefold()
    if value not in by_folded:
        raise BadSetting(name, f"must be one of {', '.join(choices)}")
    return by_folded[value]


def flag(name: str) -> bool:
    on, off = ("1", "true", "yes", "on"), ("0", "false", "no", "off")
    return choice(name, on + off, "0") in on


def whole_number(name: str, default: int, lowest: int, highest: int) -> int:
    value = text(name, str(default))
    if not (value.isdecimal() and lowest <= int(value) <= highest):
        raise BadSetting(name, f"must be a whole number from {lowest} to {highest}")
    return int(value)


def url(name: str, schemes: Sequence[str]) -> str:
    value = text(name)
    try:
        parts = urlsplit(value)
        is_sound = parts.scheme in schemes and parts.port != 0
    except ValueError:
        raise BadSetting(name, "is not a URL: percent-encode any @ : / # in its password") from None
    if value and not is_sound:
        raise BadSetting(name, f"must start with {' or '.join(f'{s}://' for s in schemes)}")
    return value


def origin(name: str) -> str:
    value = url(name, ["https", "http"]).rstrip("/")
    parts = urlsplit(value)
    if value and (not parts.hostname or parts.path or parts.query or parts.fragment):
        raise BadSetting(name, "must be an address with no path, like https://rigroom.example.org")
    return value


def email_url(name: str) -> str:
    return url(name, list(environ.Env.EMAIL_SCHEMES))
