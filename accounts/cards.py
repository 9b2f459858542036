"""Students' login cards: a short secret to type, and a token to scan."""

from collections.abc import Sequence
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from accounts import throttles
from accounts.models import Card, User
from accounts.sign_ins import change_password
from common.codes import tidy_code
from common.errors import Rejection
from common.prepared import prepared


def cards_of(students: Sequence[User]) -> dict[UUID, Card]:
    """Gives a card to anyone who has none yet."""
    cards = Card.objects.filter(student__in=students)
    found = {card.student_id: card for card in cards}
    if missing := [Card(student=student) for student in students if student.id not in found]:
        Card.objects.bulk_create(missing, ignore_conflicts=True)
        return {card.student_id: card for card in cards.all()}
    return found


def scan_address(card: Card, site: str) -> str:
    # After the #, so that the token reaches no proxy's log.
    return f"{site}{reverse('card-sign-in')}#{card.token}"


def check_secret(picked: User, typed: str, namesakes: Sequence[User] = ()) -> User:
    """Whose secret it is. A child who picks the wrong "Sam K." still gets in as themselves."""
    throttles.spend_guess(_throttle_key(picked))
    for card in Card.objects.filter(student__in=[picked, *namesakes]).select_related("student"):
        if constant_time_compare(card.secret, tidy_code(typed)):
            unlock(card.student)
            return card.student
    raise Rejection("wrong-secret", _("That is not the secret on your card. Try again."))


@prepared
def _cards_with(token: str) -> QuerySet[Card]:
    return Card.objects.select_related("student__membership__school").filter(token=token)


def check_token(token: str) -> User:
    card = _cards_with.first(token) if token.isprintable() else None
    if card is None:
        raise Rejection(
            "unknown-card", _("This card does not work. Ask your teacher for a new one.")
        )
    return card.student


def locked_students(students: Sequence[User]) -> set[UUID]:
    locked = throttles.locked_among(map(_throttle_key, students))
    return {student.id for student in students if _throttle_key(student) in locked}


def unlock(student: User) -> None:
    throttles.forget_guesses(_throttle_key(student))


@transaction.atomic
def replace_card(student: User) -> Card:
    """The old card stops working, and whoever signed in with it is signed out."""
    card = Card(student=student)
    card.save()
    unlock(student)
    change_password(student, None)
    return card


def _throttle_key(student: User) -> str:
    return f"student:{student.id}"
