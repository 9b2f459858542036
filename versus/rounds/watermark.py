"""How far every web process has got with the submissions that reached it.

A process knows which stamped submissions it has yet to answer (`common.arrival`). While a round is
being played it writes the oldest such stamp to the database, for whichever worker closes the round.
"""

import logging
import threading
import time
import uuid
from datetime import datetime, timedelta

from django.conf import settings
from django.db import connection
from django.db.models import Min
from django.utils import timezone

from common import arrival
from versus.models import Round, WebProcess

REPORT_EVERY_S = 0.5
# A process that has been silent for this long has crashed, and what it held is gone.
PRESUMED_DEAD = timedelta(seconds=15)

logger = logging.getLogger(__name__)


def answered_everywhere_until() -> datetime:
    if settings.EMBEDDED:
        # The worker is a thread of the only web process.
        return arrival.answered_until()
    now = timezone.now()
    alive = WebProcess.objects.filter(seen_at__gt=now - PRESUMED_DEAD)
    earliest: datetime | None = alive.aggregate(earliest=Min("answered_until"))["earliest"]
    return earliest or now


def report(process_id: uuid.UUID) -> None:
    if not Round.objects.filter(ended_at=None, closes_at__isnull=False).exists():
        return
    now = timezone.now()
    word = {"answered_until": arrival.answered_until(), "seen_at": now}
    if not WebProcess.objects.filter(id=process_id).update(**word):
        WebProcess.objects.filter(seen_at__lt=now - timedelta(days=1)).delete()
        WebProcess.objects.create(id=process_id, **word)


def start_reporting() -> None:
    """Called once by each web process."""
    if not settings.EMBEDDED:
        threading.Thread(target=_keep_reporting, name="watermark", daemon=True).start()


def _keep_reporting() -> None:
    process_id = uuid.uuid4()
    # The thread keeps its connection, so that a rush which empties the pool cannot silence it.
    while True:
        try:
            report(process_id)
        except Exception as error:
            logger.warning("This process could not report its progress: %r", error)
            connection.close()
        time.sleep(REPORT_EVERY_S)
