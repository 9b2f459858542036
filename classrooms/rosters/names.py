"""Telling the given name from the family name in a cell that holds both."""

import re

SUFFIX = re.compile(r"(?i:[JS]n?r)\.?|II|III|IV")


def split_name(name: str) -> tuple[str, str, str]:
    """The whole name, given name first, and its two parts, which are empty where unknown.

    "Family, Given" is turned round. A suffix belongs to the family name, and marks where it ends.
    """
    name = name.strip(" ,;")
    parts = [part.split() for part in name.split(",") if part.strip()]
    suffixes = []
    for place, words in enumerate(parts):
        if (place or len(words) > 1) and SUFFIX.fullmatch(words[-1]):
            suffixes.append(words.pop())
    parts = [words for words in parts if words]
    if name.startswith("=") or len(parts) not in (1, 2):
        return name, "", ""
    if len(parts) == 2:
        given, family = " ".join(parts[1]), " ".join(parts[0] + suffixes)
        return f"{given} {family}", given, family
    [words] = parts
    if not suffixes or len(words) < 2:
        return name, "", ""
    start = family_start(words)
    return name, " ".join(words[:start]), " ".join(words[start:] + suffixes)


def family_start(words: list[str]) -> int:
    """At the last word, or at a particle in small letters, as in "Ana da Silva"."""
    particles = (at for at in range(1, len(words)) if words[at].islower() > words[0].islower())
    return next(particles, len(words) - 1)
