"""What pydantic finds wrong with a value, in words for the person who wrote the file."""

from pydantic_core import ErrorDetails

from simulator.wording import Words, excerpt, gettext_noop, say

_NUMBER = gettext_noop("This must be a number, with no quotation marks")
_GROUP = gettext_noop("This must be a group of named settings, in curly brackets")
_CHOICE = gettext_noop("This must be one of {choices}")
_EMPTY = gettext_noop("This cannot be empty")
_OTHER = gettext_noop("This value cannot be used here")

_BY_KIND = {
    "missing": gettext_noop("This is missing"),
    "string_type": gettext_noop("This must be text, in quotation marks"),
    "int_type": gettext_noop("This must be a whole number, with no quotation marks"),
    "float_type": _NUMBER,
    "finite_number": _NUMBER,
    "bool_type": gettext_noop("This must be true or false"),
    "list_type": gettext_noop("This must be a list, in square brackets"),
    "dict_type": _GROUP,
    "model_type": _GROUP,
    "model_attributes_type": _GROUP,
}
# Each with the key under which pydantic gives the limit.
_LIMITS = {
    "greater_than": ("gt", gettext_noop("This must be more than {limit}")),
    "greater_than_equal": ("ge", gettext_noop("This must be {limit} or more")),
    "less_than": ("lt", gettext_noop("This must be less than {limit}")),
    "less_than_equal": ("le", gettext_noop("This must be {limit} or less")),
    "too_short": ("min_length", gettext_noop("This list is too short: it needs {limit}")),
    "too_long": ("max_length", gettext_noop("This list is too long: the most is {limit}")),
    "string_too_long": ("max_length", gettext_noop("This can have {limit} characters at most")),
}


def as_pydantic_has_it(detail: ErrorDetails) -> str:
    """For programmers, and for our own checks, which word their own messages."""
    return excerpt(detail["msg"].removeprefix("Value error, "), 200)


def complaint(detail: ErrorDetails) -> Words | str:
    kind, context = detail["type"], detail.get("ctx", {})
    if kind == "value_error":
        return as_pydantic_has_it(detail)
    if kind in ("too_short", "string_too_short") and context["min_length"] == 1:
        return say(_EMPTY)
    if kind in _LIMITS:
        key, template = _LIMITS[kind]
        return say(template, limit=context[key])
    if choices := context.get("expected"):
        return say(_CHOICE, choices=choices.replace(" or ", ", ").replace("'", '"'))
    if kind == "string_pattern_mismatch":
        return say(_about_pattern(context["pattern"]))
    return say(_BY_KIND.get(kind, _OTHER))


def _about_pattern(pattern: str) -> str:
    if pattern.startswith("^#"):
        return gettext_noop('This must be a colour, such as "#a0522d"')
    if pattern.startswith("^[A-Za-z]["):
        return gettext_noop("This must be a letter, then up to 7 letters or digits")
    return gettext_noop("This must be made of English letters, digits, - and _")
