"""A real Celery worker and its timer, as threads of the web process."""

import logging
import threading
import time

from config.celery import app

logger = logging.getLogger(__name__)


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
    # Daemons may die mid-task: the rows stay unscored, and the next start's sweep finds them.
    threading.Thread(target=worker.start, name="worker", daemon=True).start()
    threading.Thread(target=_keep_time, name="timer", daemon=True).start()


def _keep_time() -> None:
    """Celery's timer goes by the time of day, and would stop for an hour if that went back one."""
    entries = app.conf.beat_schedule
    due_at = {name: time.monotonic() + entry["schedule"] for name, entry in entries.items()}
    while True:
        name = min(due_at, key=due_at.__getitem__)
        time.sleep(max(0, due_at[name] - time.monotonic()))
        entry = entries[name]
        due_at[name] = time.monotonic() + entry["schedule"]
        try:
            app.tasks[entry["task"]].apply_async(**entry["options"])
        except Exception:
            logger.exception("%s was not queued, and will be next time", name)
