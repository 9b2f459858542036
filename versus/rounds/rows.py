"""Finding a round, and changing it one writer at a time."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils.translation import gettext as _

from common.codes import tidy_code
from common.errors import Rejection, or_not_found
from versus.models import Phase, Round

BEFORE_THE_DEADLINE = (Phase.LOBBY, Phase.COUNTDOWN, Phase.RUNNING)


def find_round(code: str) -> Round:
    rounds = Round.objects.select_related("version").defer("version__document_text")
    round_ = rounds.filter(code=tidy_code(code)).first()
    return or_not_found(round_, _("No round has that code. Check it and try again."))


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
