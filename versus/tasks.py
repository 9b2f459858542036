from celery import shared_task

from common import queues
from versus.rounds import closing
from versus.rounds.rows import with_code


@shared_task
def close_due_rounds() -> None:
    closing.close_due_rounds()


@shared_task
def close_if_graded(*codes: str) -> None:
    for code in set(codes):
        if round_ := with_code.first(code):
            closing.close_if_graded(round_)


@shared_task
def cancel_forgotten_lobbies() -> None:
    closing.cancel_forgotten_lobbies()


queues.run_every(0.5, close_due_rounds, queue=queues.ROUNDS)
queues.run_every(600, cancel_forgotten_lobbies, queue=queues.BACKGROUND)
