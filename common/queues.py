"""Celery's queues, and sending to them without ever depending on the broker."""

import logging
import os
import threading
import time
from collections.abc import Sequence
from functools import partial
from typing import Any

from celery import Task, current_app
from django.conf import settings
from django.db import transaction

ROUNDS = "rounds"
PRACTICE = "practice"
BACKGROUND = "background"
BY_URGENCY = (ROUNDS, PRACTICE, BACKGROUND)
GATHER_S = 0.1
# A task that goes through Redis costs as much as scoring several programs.
GATHER_IN_A_RUSH_S = 0.4
# Also how long a less urgent queue can keep a worker from a more urgent one.
LARGEST_BATCH = 25

logger = logging.getLogger(__name__)
_lock = threading.Lock()
# A key is here for as long as a thread is sending its ids.
_gathered: dict[tuple[int, str, str], list[str]] = {}


def send_after_commit(task: "Task[Any, Any]", *args: Any, queue: str) -> None:
    """The caller's rows must let a periodic sweep make up for a message that is lost."""

    transaction.on_commit(partial(_send, task, args, queue))


def send_in_batches(task: "Task[Any, Any]", row_id: str, *, queue: str) -> None:
    """As `send_after_commit`, for a task that takes any number of ids.

    The first goes at once. Those that follow within `GATHER_S` go together.
    """
    transaction.on_commit(partial(_gather, task, row_id, queue))


def _gather(task: "Task[Any, Any]", row_id: str, queue: str) -> None:
    # By process, because a forked Celery worker inherits the batches but not their threads.
    key = (os.getpid(), task.name, queue)
    with _lock:
        is_first = key not in _gathered
        _gathered.setdefault(key, []).append(row_id)
    if is_first:
        threading.Thread(
            target=_send_gathered, args=[task, key], name="batches", daemon=True
        ).start()


def _send_gathered(task: "Task[Any, Any]", key: tuple[int, str, str]) -> None:
    while True:
        with _lock:
            if not (ids := _gathered.pop(key)):
                return
            _gathered[key] = []
        for start in range(0, len(ids), LARGEST_BATCH):
            _send(task, ids[start : start + LARGEST_BATCH], key[2])
        is_rush = len(ids) > 1 and not settings.EMBEDDED
        time.sleep(GATHER_IN_A_RUSH_S if is_rush else GATHER_S)


def _send(task: "Task[Any, Any]", args: Sequence[Any], queue: str) -> None:
    try:
        task.apply_async(tuple(args), queue=queue)
    except Exception as error:
        logger.warning("%s was not queued and is left to the sweep: %s", task.name, error)


def run_every(seconds: float, task: "Task[Any, Any]", *, queue: str) -> None:
    """Schedules a task from its `tasks` module. Runs that no worker takes in time are dropped."""
    current_app.conf.beat_schedule[task.name] = {
        "task": task.name,
        "schedule": seconds,
        "options": {"queue": queue, "expires": max(seconds, 30)},
    }
