"""Seeing jobs through, in a thread of a worker's, since the worker has scores to get on with.

A run claims its job, and renews the claim inside each step's transaction. So when it dies the sweep
starts another, and one that has been replaced, or whose job a restore took away, writes no more.
"""

import logging
import threading
import time
from collections.abc import Callable, Generator
from contextlib import closing
from datetime import timedelta
from uuid import uuid4

from django.db import DatabaseError, connections, transaction
from django.db.models import F, QuerySet
from django.utils import timezone, translation

from accounts.models import User
from classrooms.jobs.steps import Step
from classrooms.models import Job

CLAIMED_FOR = timedelta(seconds=30)
# How long the end is shown, and a file can be downloaded.
SHOWN_FOR, FILE_KEPT_FOR = timedelta(minutes=1), timedelta(hours=1)
# Of an export. A deletion is tried until it is done, since its subject has already vanished.
MAX_FAILURES = 3

Steps = Callable[[Job], Generator[Step, None, None]]

logger = logging.getLogger(__name__)
_steps: dict[str, Steps] = {}
_working = threading.Lock()


def register_job(kind: Job.Kind, steps: Steps) -> None:
    """`steps` must be safe to begin again after any step."""
    _steps[kind] = steps


def add_job(kind: Job.Kind, subject: int, title: str, owner: User, total: int) -> Job:
    """Or finds the same one under way."""
    new = {"title": title, "total": total, "held_until": timezone.now()}
    job, _is_new = Job.objects.get_or_create(
        kind=kind,
        subject=subject,
        owner=owner,
        state=Job.State.UNFINISHED,
        defaults=new | {"language": translation.get_language()},
    )
    return job


def jobs_of(teacher: User) -> list[Job]:
    return list(teacher.jobs.order_by("id"))


def sweep() -> None:
    if _due().exists() and _working.acquire(blocking=False):
        threading.Thread(target=_work, name="jobs", daemon=True).start()


def _work() -> None:
    try:
        run_due_jobs()
    except DatabaseError as error:
        logger.warning("Jobs are left to the next sweep: %s", error)
    finally:
        _working.release()
        connections.close_all()


def run_due_jobs() -> None:
    """One at a time, oldest first. It also forgets those that ended long enough ago."""
    while job := _due().order_by("id").first():
        if job.state != Job.State.UNFINISHED:
            Job.objects.filter(id=job.id).delete()
            continue
        job.claim = uuid4()
        if (
            _due()
            .filter(id=job.id, state=job.state)
            .update(claim=job.claim, held_until=timezone.now() + CLAIMED_FOR)
        ):
            _run(job)


def _due() -> QuerySet[Job]:
    return Job.objects.filter(held_until__lte=timezone.now())


def _run(job: Job) -> None:
    ours = Job.objects.filter(id=job.id, claim=job.claim)
    is_export = job.kind == Job.Kind.EXPORT_CLASS
    try:
        with translation.override(job.language), closing(_steps[job.kind](job)) as steps:
            if not all(_take(step, ours) for step in steps):
                return
    except Exception:
        logger.exception("The job %s stopped", job)
        ours.update(failures=F("failures") + 1)
        if is_export:
            hopeless = ours.filter(failures__gte=MAX_FAILURES)
            hopeless.update(state=Job.State.FAILED, held_until=timezone.now() + FILE_KEPT_FOR)
        return
    kept_for = FILE_KEPT_FOR if is_export else SHOWN_FOR
    ours.update(state=Job.State.DONE, held_until=timezone.now() + kept_for)


def _take(step: Step, ours: QuerySet[Job]) -> bool:
    """False if the job is no longer ours."""
    with transaction.atomic():
        if not ours.update(done=F("done") + step.amount, held_until=timezone.now() + CLAIMED_FOR):
            return False
        started = time.monotonic()
        step.write()
    rest(time.monotonic() - started)
    return True


def rest(worked_s: float) -> None:
    """SQLite has one write lock and no queue for it: those who wait only try again and again."""
    time.sleep(min(worked_s, 1))
