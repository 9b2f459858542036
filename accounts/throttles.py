"""Slowing down guesses. Always by account, because a whole school shares one address."""

import math
from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import ngettext

from accounts.models import Throttle
from common.errors import Rejection

FREE_GUESSES = 5
LONGEST_LOCK_MINUTES = 15
FORGOTTEN_AFTER = timedelta(hours=12)


class Locked(Rejection):
    def __init__(self, wait: timedelta) -> None:
        minutes = math.ceil(wait.total_seconds() / 60)
        message = ngettext(
            "Too many tries. Wait {n} minute.", "Too many tries. Wait {n} minutes.", minutes
        )
        super().__init__("locked", message.format(n=minutes), status=429)


@transaction.atomic
def spend_guess(key: str) -> None:
    """Call it before checking a guess, so that many sent at once are all counted."""
    now = timezone.now()
    throttles = Throttle.objects.select_for_update()
    throttle, _ = throttles.get_or_create(key=key, defaults={"locked_until": now})
    # Waiting for the row takes time, in which another guess may have stamped it.
    now = timezone.now()
    if throttle.guesses >= FREE_GUESSES and throttle.locked_until > now:
        raise Locked(throttle.locked_until - now)
    throttle.guesses = 1 if now - throttle.locked_until > FORGOTTEN_AFTER else throttle.guesses + 1
    extra = throttle.guesses - FREE_GUESSES
    minutes = min(2**extra, LONGEST_LOCK_MINUTES) if extra >= 0 else 0
    throttle.locked_until = now + timedelta(minutes=minutes)
    throttle.save(update_fields=["guesses", "locked_until"])


def forget_guesses(key: str) -> None:
    Throttle.objects.filter(key=key).delete()


def locked_among(keys: Iterable[str]) -> set[str]:
    locked = Throttle.objects.filter(locked_until__gt=timezone.now(), guesses__gte=FREE_GUESSES)
    return set(keys).intersection(locked.values_list("key", flat=True))
