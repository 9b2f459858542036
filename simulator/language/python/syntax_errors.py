"""Python's syntax errors, put for a twelve-year-old."""

import re
from difflib import get_close_matches

from simulator.wording import Words, excerpt, gettext_noop, say

_OPENERS = ("if", "elif", "else", "while", "for", "def", "return")
_CANNOT_READ = gettext_noop(
    "Python cannot read this line. Check its spelling, brackets, commas and quotes."
)
# By a pattern of Python's own message, whose group fills `{mark}`.
_EXPLANATIONS = {
    r"f-string": gettext_noop(
        "Something is wrong between the curly brackets of this f-string. "
        "Keep it simple: work the value out on the line before."
    ),
    r"expected ':'": gettext_noop("This line needs a colon (:) at its end."),
    r"expected an indented block": gettext_noop(
        "After a line that ends in a colon, the next line must be moved in by four spaces."
    ),
    r"unexpected indent": gettext_noop(
        "This line is moved in too far. Line it up with the one above."
    ),
    r"unindent does not match|inconsistent use of tabs": gettext_noop(
        "This line does not line up with any line above it. Check the spaces at its start."
    ),
    r"'(.)' was never closed": gettext_noop("The bracket {mark} on this line is never closed."),
    r"(?:unmatched|closing parenthesis) '(.)'": gettext_noop(
        "The bracket {mark} on this line has no partner."
    ),
    r"unterminated .*string": gettext_noop("A text on this line is missing its closing quote."),
    r"invalid character '(.)'": gettext_noop(
        "Python does not know the character {mark}. Use plain quotes, brackets and signs."
    ),
    r"invalid non-printable character": gettext_noop(
        "This line holds an invisible character. Delete the line and type it again."
    ),
    r"[Mm]aybe you meant '=='": gettext_noop(
        "One = gives a variable a value, and two (==) compare. Check which you meant."
    ),
    r"cannot assign to|illegal expression for augmented": gettext_noop(
        "Only a variable, or an item of a list, can stand to the left of =."
    ),
    r"forgot a comma": gettext_noop("A comma seems to be missing on this line."),
    r"call to 'print'": gettext_noop('print needs brackets, as in print("hello").'),
    r"leading zeros": gettext_noop("A whole number cannot start with 0. Take the zero off."),
    r"invalid decimal literal": gettext_noop(
        "A number runs into letters here. Leave units out, and write 2 * x for two times x."
    ),
}


def explain(message: str, line: str) -> Words:
    """`message` is Python's own, about this line of text."""
    words = line.split("#")[0].split()
    if words[:2] == ["else", "if"]:
        return say(gettext_noop('In Python, "else if" is written "elif".'))
    for pattern, template in _EXPLANATIONS.items():
        if found := re.search(pattern, message):
            return say(template, mark=excerpt(found[1])) if found.groups() else say(template)
    first = words[0].rstrip(":") if words else ""
    if (
        first in ("else", "elif")
        and words[-1].endswith(":")
        and len(words) == 1 + (first == "elif")
    ):
        template = gettext_noop('"{word}" must line up with an "if" just above it.')
        return say(template, word=first)
    if first == "repeat":
        return say(gettext_noop('In Python, "repeat 3 times" is written "for _ in range(3):".'))
    if first not in _OPENERS:
        for guess in get_close_matches(first[:20].lower(), _OPENERS, n=1, cutoff=0.65):
            template = gettext_noop('{problem} Did you mean "{guess}"?')
            return say(template, problem=say(_CANNOT_READ), guess=guess)
    return say(_CANNOT_READ)
