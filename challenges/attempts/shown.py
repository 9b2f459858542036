"""An attempt as the browser is sent it, and the group that is told of new scores."""

from collections.abc import Collection, Iterable
from typing import Literal, cast
from uuid import UUID

from django.utils.translation import gettext

import simulator
from challenges.contexts import Context, context_if_any
from challenges.hidden_worlds import openable_world
from challenges.models import Attempt
from challenges.schemas import AttemptView


def attempts_group(owner_id: UUID) -> str:
    return f"attempts.{owner_id}"


def view_of(
    attempt: Attempt, opened: Collection[int] = (), *, for_owner: bool = True
) -> AttemptView:
    """`opened` numbers the hidden worlds whose results are told in full."""
    return view_in(_context_of(attempt), attempt, opened, for_owner)


def view_in(
    context: Context | None, attempt: Attempt, opened: Collection[int] = (), for_owner: bool = True
) -> AttemptView:
    """For a caller who has just read the attempt's context."""
    view = _plain_view(attempt, context, opened, for_owner)
    if (world := openable_world(attempt)) is not None:
        view["openableWorld"] = world
    return view


def views_of(newest_first: Iterable[Attempt]) -> list[AttemptView]:
    """Of one person in one place, where only the latest score can open a world."""
    attempts = list(newest_first)
    latest = next((each for each in attempts if each.result), None)
    context = _context_of(latest) if latest else None
    return [
        view_in(context, each) if each is latest else _plain_view(each, context)
        for each in attempts
    ]


def _context_of(attempt: Attempt) -> Context | None:
    """Only a score needs it."""
    return context_if_any(attempt.context) if attempt.result else None


def _plain_view(
    attempt: Attempt, context: Context | None, opened: Collection[int] = (), for_owner: bool = True
) -> AttemptView:
    result = attempt.result and simulator.for_student(attempt.result, opened)
    if for_owner and context and context.withholds_results(attempt.owner_id):
        result = None
    view: AttemptView = {
        "id": str(attempt.id),
        "status": cast(Literal["queued", "scored", "failed"], str(attempt.status)),
        "submittedAt": attempt.submitted_at.isoformat(),
        "result": result and simulator.translate(simulator.with_whole_count(result), gettext),
    }
    if result and context and (mark := context.mark_of(attempt)):
        view["mark"] = simulator.translate(mark, gettext)
    return view
