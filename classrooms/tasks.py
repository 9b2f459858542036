from celery import shared_task

from classrooms.concepts import noting
from common import queues

DIAGNOSE_EVERY_S = 3
FORGET_EVERY_S = 3600


@shared_task
def diagnose_runs() -> None:
    noting.diagnose_in_background()


@shared_task
def forget_old_mistakes() -> None:
    noting.forget_old_mistakes()


queues.run_every(DIAGNOSE_EVERY_S, diagnose_runs, queue=queues.BACKGROUND)
queues.run_every(FORGET_EVERY_S, forget_old_mistakes, queue=queues.BACKGROUND)
