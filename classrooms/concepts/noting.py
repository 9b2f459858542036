"""Finding the mistakes in students' latest runs, well after each has had its answer.

A run only leaves a flag on its `Activity`. So however fast someone runs, only their latest
program waits here, and it takes the replay pool's last place.
"""

import logging
import threading
from datetime import timedelta
from functools import partial

from django.db import close_old_connections, connections, transaction
from django.utils import timezone

from challenges.attempts.judging import start_in_worker
from challenges.catalogue.documents import document_text
from challenges.replays import jobs, pool
from classrooms.models import Activity, Mistake
from common import queues
from common.errors import Busy
from common.json_text import encode_json
from simulator.diagnosis.examples import Found

KINDS_KEPT = 5
MAX_EXAMPLE_LETTERS = 8000
KEPT_FOR = timedelta(days=60)
RUNS_AT_ONCE = 100

logger = logging.getLogger(__name__)
_working = threading.Lock()


def diagnose_in_background() -> None:
    """In a thread, since the worker that asks has scores to get on with."""
    if Activity.objects.filter(awaits_diagnosis=True).exists() and _working.acquire(blocking=False):
        threading.Thread(target=_work, name="mistakes", daemon=True).start()


def _work() -> None:
    try:
        close_old_connections()
        diagnose_waiting()
    except Exception:
        logger.exception("A run was not looked at for mistakes")
    finally:
        _working.release()
        connections.close_all()


def diagnose_waiting() -> None:
    waiting = Activity.objects.filter(awaits_diagnosis=True)
    oldest = waiting.select_related("version", "enrolment").defer("version__document_text")
    for activity in oldest.order_by("ran_at")[:RUNS_AT_ONCE]:
        # Claimed first, so that a program that breaks the diagnosis cannot hold up the rest.
        same_run = waiting.filter(id=activity.id, program_digest=activity.program_digest)
        if not same_run.update(awaits_diagnosis=False):
            continue
        # Nothing can interrupt a replay, and theirs take seconds.
        if pool.is_slow(str(activity.enrolment.student_id)):
            continue
        asked = (document_text(activity.version), activity.program_text, activity.failed_hidden)
        try:
            job = start_in_worker(partial(jobs.mistake, *asked), queues.BACKGROUND, "mistakes")
            found = job.result()
        except Busy:
            Activity.objects.filter(id=activity.id).update(awaits_diagnosis=True)
            return
        if found:
            _store(activity, found)


@transaction.atomic
def _store(activity: Activity, found: Found) -> None:
    # The student may have been deleted meanwhile.
    if not Activity.objects.select_for_update().filter(id=activity.id).values_list("id"):
        return
    text = encode_json(found.example) if found.example else ""
    latest = {
        "made_at": activity.ran_at,
        "example_text": text if len(text) <= MAX_EXAMPLE_LETTERS else "",
    }
    activity.mistakes.update_or_create(code=found.code, defaults=latest)
    older = activity.mistakes.order_by("-made_at").values_list("id", flat=True)[KINDS_KEPT:]
    activity.mistakes.filter(id__in=list(older)).delete()


def forget_old_mistakes() -> None:
    Mistake.objects.filter(made_at__lt=timezone.now() - KEPT_FOR).delete()
