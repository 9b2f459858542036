"""Reading settings from the environment, so that a wrong one is refused by name."""

import os
from collections.abc import Sequence
from contextlib import suppress
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured


class BadSetting(ImproperlyConfigured):
    """Never quotes the value, which may hold a password."""

    def __init__(self, name: str, demand: str) -> None:
        super().__init__(f"{name} {demand}.")


def _env() -> environ.Env:
    """Empty counts as unset, which is how Compose passes a variable that was left out."""
    env = environ.Env()
    # Escaped, or a key that starts with $ would be taken for the name of another variable.
    env.escape_proxy = True
    env.ENVIRON = {k: v.strip().replace("$", r"\$") for k, v in os.environ.items() if v.strip()}
    return env


def text(name: str, default: str = "") -> str:
    return str(_env().str(name, default))


def choice(name: str, choices: Sequence[str], default: str) -> str:
    by_folded = {option.casefold(): option for option in choices}
    value = text(name, default).casefold()
    if value not in by_folded:
        raise BadSetting(name, f"must be one of {', '.join(choices)}")
    return by_folded[value]


def flag(name: str) -> bool:
    choice(name, ("1", "true", "yes", "on", "0", "false", "no", "off"), "0")
    return bool(_env().bool(name, False))


def whole_number(name: str, default: int, lowest: int, highest: int) -> int:
    with suppress(ValueError):
        if lowest <= (value := _env().int(name, default)) <= highest:
            return int(value)
    raise BadSetting(name, f"must be a whole number from {lowest} to {highest}")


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
