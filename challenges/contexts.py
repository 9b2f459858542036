"""Where work is done: practice, an assignment or a round.

This app asks a context its questions and never learns which kind it is. Later apps register theirs.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from uuid import UUID

from django.utils.translation import gettext as _

from accounts.models import User
from challenges.catalogue.entries import find_version, may_practise
from challenges.models import Attempt, Challenge, ChallengeVersion
from challenges.schemas import MarkView
from challenges.workbench.observers import WorkbenchObserver
from common import queues
from common.errors import NotFound

PRACTICE = "practice"


class Context(ABC):
    # `kind` or `kind:id`, as stored with attempts.
    key: str
    # Where its attempts are scored. Its replays have the same urgency.
    queue = queues.PRACTICE
    # False where only the challenge's author comes.
    hides_worlds = True

    @abstractmethod
    def may_open(self, user: User | None, version: ChallengeVersion) -> bool: ...

    def may_watch(self, viewer: User, owner: User) -> bool:
        """Whether the viewer may see the owner's programs and scores here."""
        return viewer.id == owner.id

    def is_secret(self) -> bool:
        """Whether work here is for now kept from everyone but its owner, exports included."""
        return False

    def withholds_results(self, owner_id: UUID) -> bool:
        """Whether the owner of an attempt here is told only that it has arrived."""
        return False

    def asks_for_predictions(self) -> bool:
        return True

    def has_aids(self, user: User | None) -> bool:
        """Whether the ghost pose and the path preview are on."""
        return True

    def has_hints(self, user: User | None) -> bool:
        """Whether the challenge's hints, and those for a mistake, are given."""
        return True

    def note_hint(self, user: User, version: ChallengeVersion, hint: int | str) -> None:
        """Hears how many of the challenge's hints are open, or the code of one for a mistake."""
        return

    def opens_failed_world(self) -> bool:
        """Whether the first hidden world that a person's latest score failed may be watched."""
        return False

    def shows_every_world(self, user: User) -> bool:
        """Whether this person may ask for any hidden world, as one who teaches here."""
        return False

    def rank_of(self, attempt: Attempt) -> tuple[float, ...] | None:
        """Orders one person's scored attempts here, smallest first. None if it does not count."""
        if attempt.result is None or attempt.final_score is None or not attempt.beats_idle:
            return None
        return -attempt.result["stars"], -attempt.final_score

    def mark_of(self, attempt: Attempt) -> MarkView | None:
        """What the owner of a scored attempt is told beside its score, if anything."""
        return None

    def attend(self, user: User, version: ChallengeVersion) -> WorkbenchObserver | None:
        """What hears of this person's workbench while it is open, if anything does."""
        return None

    def check_submission(self, user: User, arrived_at: datetime) -> None:
        """Raises a Rejection unless a submission counts. Runs in the storing transaction."""
        return

    def after_submission(self, attempt: Attempt) -> None:
        """Runs once, in the transaction that stores the attempt."""
        return

    def share(self, attempt: Attempt, pressed_at: datetime) -> None:
        """Credits whoever else made it, in that transaction. The time is the browser's word."""
        return

    def after_score(self, attempt: Attempt) -> None:
        """Runs in the transaction that stores the attempt's score, or gives up on it."""
        return


class Practice(Context):
    key = PRACTICE

    def may_open(self, user: User | None, version: ChallengeVersion) -> bool:
        if may_practise(user, version.challenge):
            return True
        varied = Challenge.objects.filter(
            versions__variants__version=version, versions__variants__series=PRACTICE
        ).first()
        return varied is not None and may_practise(user, varied)

    def opens_failed_world(self) -> bool:
        return True


_finders: dict[str, Callable[[str], Context | None]] = {
    PRACTICE: lambda identifier: None if identifier else Practice()
}


def register_context(kind: str, find: Callable[[str], Context | None]) -> None:
    """`find` gets what follows `kind:` in a key, which may have come from a browser."""
    _finders[kind] = find


Barrier = Callable[[User, str], None]
Withholding = Callable[[User], Iterable[str]]
_barriers: list[Barrier] = []
_withholdings: list[Withholding] = []


def register_barrier(barrier: Barrier) -> None:
    """It raises a Rejection while a person must keep out of the context with this key."""
    _barriers.append(barrier)


def require_no_barrier(user: User | None, key: str) -> None:
    if user:
        for barrier in _barriers:
            barrier(user, key)


def register_withholding(keys_of: Withholding) -> Withholding:
    _withholdings.append(keys_of)
    return keys_of


def withheld_from(user: User) -> list[str]:
    """The keys of the contexts whose scores and stars this person may not see yet."""
    return [key for keys_of in _withholdings for key in keys_of(user)]


def find_context(key: str) -> Context:
    context = context_if_any(key)
    if context is None:
        # The words of any other refusal, or a key would be a way to try round codes.
        raise NotFound(_("There is no such challenge."))
    return context


def secret_among(keys: Iterable[str]) -> set[str]:
    """The keys of those contexts whose work no export may hold yet."""
    return {key for key in set(keys) if (context := context_if_any(key)) and context.is_secret()}


def secrecy_check() -> Callable[[str], bool]:
    """For one export. It asks about a context once, when the first of its rows is read."""
    return cache(lambda key: bool(secret_among([key])))


def context_if_any(key: str) -> Context | None:
    kind, _colon, identifier = key.partition(":")
    return _finders[kind](identifier) if kind in _finders and key.isprintable() else None


@dataclass(frozen=True)
class ChallengeInContext:
    """A challenge version in a context, which `user` has been allowed to open."""

    user: User | None
    version: ChallengeVersion
    context: Context


def open_in_context(
    user: User | None, slug: str, number: int | None = None, context_key: str = PRACTICE
) -> ChallengeInContext:
    """The one door to a challenge, for pages, the API and sockets alike."""
    require_no_barrier(user, context_key)
    return open_to_save(user, slug, number, context_key)


def open_to_save(
    user: User | None, slug: str, number: int | None, context_key: str
) -> ChallengeInContext:
    """No barrier keeps work from being saved, since a save tells nothing."""
    context = find_context(context_key)
    version = find_version(slug, number)
    if not context.may_open(user, version):
        raise NotFound(_("There is no such challenge."))
    return ChallengeInContext(user, version, context)
