from datetime import datetime, timedelta
from uuid import UUID

from celery import shared_task
from django.db.models import QuerySet
from django.utils import timezone

from challenges.attempts.lingering import judge_or_hand_over
from challenges.models import Attempt
from challenges.pictures import drawing
from common import queues
from common.prepared import prepared

SWEEP_EVERY_S = 2
# An attempt unscored for this long may have lost its message, or its worker.
PATIENCE = timedelta(seconds=5)
# Bounds the repeats that a long but healthy queue is given.
MAX_PER_SWEEP = 200


@shared_task
def score_attempt(attempt_id: str, *more_ids: str) -> None:
    judge_or_hand_over(attempt_id, *more_ids)


@prepared
def _overdue(queue: str, before: datetime) -> QuerySet[Attempt, UUID]:
    waiting = Attempt.objects.filter(
        status=Attempt.Status.QUEUED, queue=queue, queued_at__lt=before
    )
    return waiting.order_by("queued_at").values_list("id", flat=True)[:MAX_PER_SWEEP]


@shared_task
def draw_pictures(version_id: int) -> None:
    drawing.draw_in_background(version_id)


@shared_task
def requeue_unscored() -> None:
    now = timezone.now()
    for queue in queues.BY_URGENCY:
        if ids := _overdue.all(queue, now - PATIENCE):
            Attempt.objects.filter(id__in=ids).update(queued_at=now)
            for attempt_id in ids:
                queues.send_in_batches(score_attempt, str(attempt_id), queue=queue)


queues.run_every(SWEEP_EVERY_S, requeue_unscored, queue=queues.ROUNDS)
