"""Short codes that a child reads off a projector or a card."""

import secrets

# No vowels, so that no word is spelled, and nothing that looks like another character.
ALPHABET = "BCDFGHJKMNPQRTVWX346789"


def new_code(length: int = 6) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def tidy_code(typed: str) -> str:
    """Forgives case, spaces and dashes."""
    return "".join(character for character in typed.upper() if character.isalnum())
