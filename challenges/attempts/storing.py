"""Storing a submission, and reading attempts back."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from operator import attrgetter, itemgetter
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

import simulator
from accounts.models import User
from challenges.attempts.checking import problems_in
from challenges.attempts.shown import view_of, views_of
from challenges.contexts import (
    ChallengeInContext,
    Context,
    Practice,
    find_context,
    require_no_barrier,
)
from challenges.models import Attempt
from challenges.schemas import AttemptList, AttemptView
from challenges.tasks import score_attempt
from common.errors import NotFound, NotSignedIn, Rejection, TooFast
from common.json_text import encode_json
from common.prepared import prepared
from common.queues import send_in_batches

MAX_PER_MINUTE = 30


def submit_attempt(
    place: ChallengeInContext,
    attempt_id: UUID,
    program: object,
    arrived_at: datetime,
    waited: timedelta = timedelta(),
) -> Attempt:
    """Stores the program and queues its scoring. Sending an id again returns the same attempt."""
    if place.user is None:
        raise NotSignedIn
    try:
        return _submit_new(place, place.user, attempt_id, program, arrived_at, waited)
    except (Rejection, IntegrityError):
        # A repeat is answered as the first was, even if it would now be refused.
        if earlier := _sent_before(place, attempt_id):
            return earlier
        raise


def _submit_new(
    place: ChallengeInContext,
    owner: User,
    attempt_id: UUID,
    program: object,
    arrived_at: datetime,
    waited: timedelta,
) -> Attempt:
    if problems := problems_in(place, program):
        raise Rejection.of(simulator.translate(problems, _), status=422)
    attempt = Attempt(
        id=attempt_id,
        owner=owner,
        version=place.version,
        context=place.context.key,
        program_text=encode_json(simulator.bare_program(program)),
        submitted_at=arrived_at,
        queue=place.context.queue,
        queued_at=timezone.now(),
    )
    _store(place, attempt, arrived_at - waited)
    return attempt


@prepared
def _sent_since(owner_id: UUID, context_key: str, moment: datetime) -> QuerySet[Attempt]:
    return Attempt.objects.filter(owner=owner_id, context=context_key, submitted_at__gt=moment)


@transaction.atomic
def _store(place: ChallengeInContext, attempt: Attempt, pressed_at: datetime) -> None:
    place.context.check_submission(attempt.owner, attempt.submitted_at)
    a_minute_ago = attempt.submitted_at - timedelta(minutes=1)
    if _sent_since.count(attempt.owner_id, attempt.context, a_minute_ago) >= MAX_PER_MINUTE:
        raise TooFast
    _save_and_queue(attempt, place.context)
    place.context.share(attempt, pressed_at)


def store_copy(attempt: Attempt, owner: User, context: Context) -> Attempt:
    """The same submission as someone else's own attempt, for `Context.share`."""
    copy = Attempt(
        owner=owner,
        version=attempt.version,
        context=attempt.context,
        program_text=attempt.program_text,
        submitted_at=attempt.submitted_at,
        queue=attempt.queue,
        queued_at=attempt.queued_at,
    )
    _save_and_queue(copy, context)
    return copy


def _save_and_queue(attempt: Attempt, context: Context) -> None:
    attempt.save(force_insert=True)
    context.after_submission(attempt)
    send_in_batches(score_attempt, str(attempt.id), queue=attempt.queue)


def _sent_before(place: ChallengeInContext, attempt_id: UUID) -> Attempt | None:
    attempt = Attempt.objects.filter(id=attempt_id).first()
    if attempt is None:
        return None
    mine = (place.user and place.user.id, place.version.id, place.context.key)
    if (attempt.owner_id, attempt.version_id, attempt.context) != mine:
        raise Rejection("id-taken", _("That submission id is already in use."), status=409)
    return attempt


@prepared
def _with_owner(attempt_id: UUID) -> QuerySet[Attempt]:
    return Attempt.objects.select_related("owner").filter(id=attempt_id)


def find_attempt(viewer: User, attempt_id: UUID) -> Attempt:
    attempt = _with_owner.first(attempt_id)
    if attempt is None or not find_context(attempt.context).may_watch(viewer, attempt.owner):
        raise NotFound(_("There is no such attempt."))
    require_no_barrier(viewer, attempt.context)
    return attempt


@prepared
def _own(owner_id: UUID, version_id: int, context_key: str) -> QuerySet[Attempt]:
    own = Attempt.objects.filter(owner=owner_id, version=version_id, context=context_key)
    return own.defer("program_text").order_by("-submitted_at")


def attempts_at(place: ChallengeInContext) -> QuerySet[Attempt]:
    """The person's own attempts, newest first."""
    if place.user is None:
        return Attempt.objects.none()
    return _own.query(place.user.id, place.version.id, place.context.key)


def best_of(attempts: Iterable[Attempt], context: Context | None = None) -> Attempt | None:
    """The first in the context's order (by default practice's), and the earliest of equals."""
    rank_of = (context or Practice()).rank_of
    scored = (one for one in attempts if one.status == Attempt.Status.SCORED)
    in_order = sorted(scored, key=attrgetter("submitted_at"))
    counting = ((rank, one) for one in in_order if (rank := rank_of(one)) is not None)
    return min(counting, key=itemgetter(0), default=(None, None))[1]


def attempts_shown(place: ChallengeInContext, most: int) -> AttemptList:
    """The person's latest, and their best."""
    if place.user is None:
        return {"items": [], "best": None}
    attempts = _own.all(place.user.id, place.version.id, place.context.key)
    best = best_of(attempts, place.context)
    is_told = best is not None and not place.context.withholds_results(place.user.id)
    return {"items": views_of(attempts[:most]), "best": view_of(best) if best and is_told else None}


def best_view(place: ChallengeInContext) -> AttemptView | None:
    return attempts_shown(place, 0)["best"]
