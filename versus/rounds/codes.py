"""One box takes every code that a host reads out."""

from collections.abc import Callable

from accounts.models import User
from common.codes import tidy_code
from versus.rounds.players import RETURN_CODE_LENGTH, returning_guest
from versus.rounds.rows import with_code

CodeFinder = Callable[[str], str | None]
ReturnFinder = Callable[[str], tuple[User, str] | None]
_finders: list[CodeFinder] = []
_return_finders: list[ReturnFinder] = []


def register_code_finder(finder: CodeFinder) -> CodeFinder:
    """`finder` gets a tidied code, and gives the address that it leads to, if any."""
    _finders.append(finder)
    return finder


def address_for(typed: str) -> str | None:
    code = tidy_code(typed)
    return next((address for finder in _finders if (address := finder(code))), None)


@register_code_finder
def _round_address(code: str) -> str | None:
    round_ = with_code.first(code)
    return round_.get_absolute_url() if round_ else None


def register_return_finder(finder: ReturnFinder) -> ReturnFinder:
    """`finder` gets a tidied return code, and gives its guest and where they left off, if any."""
    _return_finders.append(finder)
    return finder


def could_be_return_code(typed: str) -> bool:
    return len(tidy_code(typed)) == RETURN_CODE_LENGTH


def way_back(typed: str) -> tuple[User, str] | None:
    if not could_be_return_code(typed):
        return None
    code = tidy_code(typed)
    return next((found for finder in _return_finders if (found := finder(code))), None)


@register_return_finder
def _place_in_a_round(code: str) -> tuple[User, str] | None:
    place = returning_guest(code)
    return (place.user, place.round.get_absolute_url()) if place and place.user else None
