"""One box takes every code that a host reads out."""

from collections.abc import Callable

from common.codes import tidy_code
from versus.models import Round

CodeFinder = Callable[[str], str | None]
_finders: list[CodeFinder] = []


def register_code_finder(finder: CodeFinder) -> CodeFinder:
    """`finder` gets a tidied code, and gives the address that it leads to, if any."""
    _finders.append(finder)
    return finder


def address_for(typed: str) -> str | None:
    code = tidy_code(typed)
    return next((address for finder in _finders if (address := finder(code))), None)


@register_code_finder
def _round_address(code: str) -> str | None:
    round_ = Round.objects.filter(code=code).first()
    return round_.get_absolute_url() if round_ else None
