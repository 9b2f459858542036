"""Which ways of signing in a school allows. No choice of them locks everybody out."""

from collections.abc import Callable
from enum import Enum
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import School, User
from accounts.schools import default_school, is_school_admin, school_of
from common.errors import Rejection


class Method(Enum):
    CARD = "card"
    PASSWORD = "password"
    SINGLE_SIGN_ON = "single-sign-on"


IsSetUp = Callable[[School], bool]
LinkedPeople = Callable[[], QuerySet[Any, Any]]
_linked_people: list[LinkedPeople] = []
_single_sign_ons: list[IsSetUp] = []


def register_single_sign_on(is_set_up: IsSetUp) -> IsSetUp:
    """`is_set_up` says whether a school has an outside service that can sign its people in."""
    _single_sign_ons.append(is_set_up)
    return is_set_up


def register_linked_people(find: LinkedPeople) -> LinkedPeople:
    """`find` gives the ids of those whom a service signs in without an `Identity`."""
    _linked_people.append(find)
    return find


def without_single_sign_on(people: QuerySet[User]) -> QuerySet[User]:
    for find in _linked_people:
        people = people.exclude(id__in=find())
    return people.filter(identities=None)


def has_single_sign_on(school: School) -> bool:
    return any(is_set_up(school) for is_set_up in _single_sign_ons)


def allows(school: School, method: Method) -> bool:
    """Cards and passwords work again by themselves when the last outside service is removed."""
    if method is Method.SINGLE_SIGN_ON:
        return school.allows_single_sign_on
    is_on = school.allows_cards if method is Method.CARD else school.allows_passwords
    return is_on or not (school.allows_single_sign_on and has_single_sign_on(school))


def require_allowed(school: School, method: Method) -> None:
    if not allows(school, method):
        raise _switched_off(method)


def _switched_off(method: Method) -> Rejection:
    messages = {
        Method.CARD: _("Cards are switched off here. Sign in with your school account."),
        Method.PASSWORD: _("Passwords are switched off here. Sign in with your school account."),
        Method.SINGLE_SIGN_ON: _("Single sign-on is switched off here. Use your card or password."),
    }
    return Rejection("method-off", messages[method], status=403)


def require_card_allowed(student: User) -> None:
    """It takes no query when `accounts.cards.check_token` read the student."""
    membership = getattr(student, "membership", None)
    require_allowed(membership.school if membership else default_school(), Method.CARD)


def may_use_password(teacher: User) -> bool:
    """An administrator's always works, so that someone can get in while a provider is down."""
    return allows(school_of(teacher), Method.PASSWORD) or is_school_admin(teacher)


def require_password_allowed(teacher: User) -> None:
    if not may_use_password(teacher):
        raise _switched_off(Method.PASSWORD)
