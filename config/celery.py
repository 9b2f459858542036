"""The Celery application. Served mode runs it with `rigroom worker` and `rigroom beat`."""

import os
import sys
from typing import Any

from celery import Celery, Task
from celery.signals import setup_logging, task_postrun
from django.conf import settings
from django.db import close_old_connections
from kombu import Queue

from common import queues

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

app = Celery("rigroom")
app.conf.update(
    task_queues=[Queue(name, routing_key=name) for name in queues.BY_URGENCY],
    task_default_queue=queues.PRACTICE,
    # Results are rows, and a lost message is made up for by a sweep, so publishing never waits.
    task_ignore_result=True,
    task_publish_retry=False,
    worker_prefetch_multiplier=1,
    worker_enable_remote_control=False,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    # Or Celery would close the database, and its whole pool, round every task.
    CELERY_DB_REUSE_MAX=sys.maxsize,
)
if settings.EMBEDDED:
    app.conf.update(
        broker_url="memory://embedded",
        broker_transport="config.server.embedded.broker:Transport",
        broker_transport_options={"polling_interval": 0.5},
    )
else:
    app.conf.update(
        broker_url=settings.REDIS_URL,
        broker_transport_options={
            "queue_order_strategy": "priority",
            "socket_timeout": 1,
            "socket_connect_timeout": 1,
            "max_retries": 0,
        },
    )


@setup_logging.connect
def _keep_djangos_logging(**details: object) -> None:
    """Celery leaves logging alone once this signal has a receiver."""


@task_postrun.connect
def _tidy_connections(task: "Task[Any, Any]", **details: object) -> None:
    """As after a request: a pooled connection goes back, and a broken one is dropped."""
    if not task.request.is_eager:
        close_old_connections()


app.set_default()
app.autodiscover_tasks()
