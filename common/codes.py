"""Short codes that a child reads off a projector or a card."""

import secrets
import unicodedata
from typing import Any

from django.db.models import QuerySet

# No vowels, so that no word is spelled, and nothing that looks like another character.
ALPHABET = "BCDFGHJKMNPQRTVWX346789"


def new_code(length: int = 6) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def unused_code(rows: QuerySet[Any], length: int = 6) -> str:
    while rows.filter(code=(code := new_code(length))).exists():
        pass
    return code


def tidy_code(typed: str) -> str:
    """Forgives case, spaces, dashes, and the full-width characters of an East Asian keyboard."""
    plain = unicodedata.normalize("NFKC", typed).upper()
    # A Japanese keyboard's dash is a modifier letter, which would pass for alphanumeric.
    return "".join(
        character
        for character in plain
        if character.isalnum() and unicodedata.category(character) != "Lm"
    )
