from celery import shared_task

from classrooms.concepts import noting
from classrooms.exams.running import announce_started_exams
from classrooms.exams.saved_answers import enter_saved_answers
from classrooms.jobs import running
from common import queues

DIAGNOSE_EVERY_S = 3
FORGET_EVERY_S = 3600
JOBS_EVERY_S = 2


@shared_task
def diagnose_runs() -> None:
    noting.diagnose_in_background()


@shared_task
def forget_old_mistakes() -> None:
    noting.forget_old_mistakes()


@shared_task
def run_jobs() -> None:
    running.sweep()


@shared_task
def keep_exams_to_time() -> None:
    announce_started_exams()
    enter_saved_answers()


queues.run_every(2, keep_exams_to_time, queue=queues.PRACTICE)
queues.run_every(DIAGNOSE_EVERY_S, diagnose_runs, queue=queues.BACKGROUND)
queues.run_every(FORGET_EVERY_S, forget_old_mistakes, queue=queues.BACKGROUND)
queues.run_every(JOBS_EVERY_S, run_jobs, queue=queues.BACKGROUND)
