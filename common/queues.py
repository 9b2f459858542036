"""Celery's queues, and sending to them without ever depending on the broker."""

import logging
from typing import Any

from celery import Task, current_app
from django.db import transaction

ROUNDS = "rounds"
PRACTICE = "practice"
BACKGROUND = "background"
BY_URGENCY = (ROUNDS, PRACTICE, BACKGROUND)

logger = logging.getLogger(__name__)


def send_after_commit(task: "Task[Any, Any]", *args: Any, queue: str) -> None:
    """The caller's rows must let a periodic sweep make up for a message that is lost."""

    def send() -> None:
        try:
            task.apply_async(args, queue=queue)
        except Exception as error:
            logger.warning("%s was not queued and is left to the sweep: %s", task.name, error)

    transaction.on_commit(send)


def run_every(seconds: float, task: "Task[Any, Any]", *, queue: str) -> None:
    """Schedules a task from its `tasks` module. Runs that no worker takes in time are dropped."""
    current_app.conf.beat_schedule[task.name] = {
        "task": task.name,
        "schedule": seconds,
        "options": {"queue": queue, "expires": max(seconds, 30)},
    }
