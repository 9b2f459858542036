"""People's names, as typed and as listed."""

import unicodedata

# Some scripts and emoji need the two joiners. Other invisible characters only disguise a name.
JOINERS = "\u200c\u200d"


def tidy_name(typed: str) -> str:
    """One line, single spaces, nothing invisible."""
    kept = (
        character
        for character in unicodedata.normalize("NFC", " ".join(typed.split()))
        if character in JOINERS or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(kept).split()).strip(f"{JOINERS} ")


def sort_key(name: str) -> str:
    """Ignores case and accents, the same way on every database."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
