"""People's names, as typed and as listed."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

from accounts.models import User
from accounts.name_parts import NameParts, is_east_asian, last_word_of, parts_of

# Some scripts and emoji need the two joiners. Other invisible characters only disguise a name.
JOINERS = "\u200c\u200d"
# Anyone with a class's code can read its short names.
MAX_FAMILY_LETTERS = 3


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


def name_parts(user: User) -> NameParts:
    return parts_of(user.name, user.given_name, user.family_name)


def short_name(user: User, letters: int = 1) -> str:
    """A given name and an initial, such as "Ada L.", and never a whole family name."""
    given, family = name_parts(user)
    if not (user.given_name and user.family_name):
        family = last_word_of(family)
    if not family or is_east_asian(family):
        return given
    return f"{given} {family[: max(1, min(letters, len(family) - 1))].rstrip()}."


def short_names(users: Sequence[User]) -> list[str]:
    """Tells namesakes apart by a little more of the family name, or else numbers them in order."""
    names = [short_name(user) for user in users]
    for letters in range(2, MAX_FAMILY_LETTERS + 1):
        longer = [short_name(user, letters) for user in users]
        now, then = Counter(map(sort_key, names)), Counter(map(sort_key, longer))
        names = [
            new if now[sort_key(old)] > then[sort_key(new)] else old
            for old, new in zip(names, longer, strict=True)
        ]
    totals, seen = Counter(map(sort_key, names)), Counter[str]()
    for index, name in enumerate(names):
        if totals[key := sort_key(name)] > 1:
            seen[key] += 1
            names[index] = f"{name} ({seen[key]})"
    return names
