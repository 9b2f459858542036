"""A real Celery worker and its timer, as threads of the web process."""

import threading

from celery.beat import Scheduler, Service

from config.celery import app


def start_worker_and_timer() -> None:
    app.loader.import_default_modules()
    # One task at a time keeps the queues' order; the replays themselves run in the replay pool.
    worker = app.WorkController(
        app=app,
        pool_cls="solo",
        concurrency=1,
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )
    timer = Service(app, scheduler_cls=Scheduler, max_interval=1)
    # Daemons may die mid-task: the rows stay unscored, and the next start's sweep finds them.
    threading.Thread(target=worker.start, name="worker", daemon=True).start()
    threading.Thread(target=timer.start, name="timer", daemon=True).start()
