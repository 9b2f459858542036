"""Finding a round, and changing it one writer at a time."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils.translation import gettext as _

from common.codes import tidy_code
from common.errors import Rejection, or_not_found
from common.prepared import prepared
from versus.models import Phase, Round

BEFORE_THE_DEADLINE = (Phase.LOBBY, Phase.COUNTDOWN, Phase.RUNNING)
_ONE_MORE_ARRIVAL = {"revision": F("revision") + 1, "arrivals": F("arrivals") + 1}


@prepared
def with_code(code: str) -> QuerySet[Round]:
    return Round.objects.filter(code=code)


@prepared
def _with_challenge(code: str) -> QuerySet[Round]:
    rounds = with_code.query(code).select_related("version__challenge")
    return rounds.defer("version__document_text")


@prepared
def _locked(code: str) -> QuerySet[Round]:
    return with_code.query(code).select_for_update()


def find_round(code: str) -> Round:
    return _found(_with_challenge.first(tidy_code(code)))


def locked_round(round_: Round) -> Round:
    """As it now is. Call it in a transaction."""
    return _found(_locked.first(round_.code))


def _found(round_: Round | None) -> Round:
    return or_not_found(round_, _("No round has that code. Check it and try again."))


def count_arrival(round_: Round) -> None:
    """Without `changing`, after which every watcher is told at once, and a tournament's too."""
    with_code.update(_ONE_MORE_ARRIVAL, round_.code)


@contextmanager
def changing(round_: Round) -> Iterator[None]:
    """Locks the round and reads it again; saves it at the end, which its watchers notice."""
    with transaction.atomic():
        round_.refresh_from_db(from_queryset=Round.objects.select_for_update())
        yield
        round_.revision += 1
        round_.save()


def require_phase(round_: Round, *phases: Phase) -> None:
    phase = round_.phase
    if phase in phases:
        return
    if phase == Phase.CANCELLED:
        raise Rejection("cancelled", _("This round was cancelled."), status=409)
    if Phase.values.index(phase) > Phase.values.index(phases[-1]):
        if phase in BEFORE_THE_DEADLINE:
            raise Rejection("already-started", _("This round has already started."), status=409)
        raise Rejection("round-over", _("This round is over."), status=409)
    if phase in (Phase.LOBBY, Phase.COUNTDOWN):
        raise Rejection("not-started", _("This round has not started yet."), status=409)
    raise Rejection("not-over", _("This round is not over yet."), status=409)
