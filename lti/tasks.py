from celery import shared_task

from common import queues
from lti.exchange import couriers, turns

# A lesson's scores go in one turn for each, and not one by one.
LOOK_EVERY_S = 3
TIDY_EVERY_S = 3600


@shared_task
def visit_courses() -> None:
    couriers.send_out()


@shared_task
def forget_unlinked_classes() -> None:
    turns.forget_unlinked_classes()


queues.run_every(LOOK_EVERY_S, visit_courses, queue=queues.BACKGROUND)
queues.run_every(TIDY_EVERY_S, forget_unlinked_classes, queue=queues.BACKGROUND)
