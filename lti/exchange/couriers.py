"""Turns are taken on threads of their own, so that no worker ever waits for an LMS.

They hold nothing that is not in the database, and may die at any moment.
"""

import logging
import threading
from collections import Counter

from django.db import connections

from lti.exchange.lease import LeaseLost
from lti.exchange.turns import courses_due, take_turn

# For each process. One slow LMS cannot take them all, and Canvas throttles parallel calls.
MOST = 8
MOST_FOR_A_PLATFORM = 2

logger = logging.getLogger(__name__)

_lock = threading.Lock()
_at_work = Counter[int]()


def send_out() -> None:
    """Returns at once."""
    for platform_id, courses in Counter(courses_due().values_list("platform", flat=True)).items():
        with _lock:
            room = min(MOST - _at_work.total(), MOST_FOR_A_PLATFORM - _at_work[platform_id])
            _at_work[platform_id] += (wanted := min(room, courses))
        for _ in range(wanted):
            threading.Thread(target=_work, args=[platform_id], name="lms", daemon=True).start()


def _work(platform_id: int) -> None:
    """One turn for each course that is due, so that another platform gets the thread after it."""
    try:
        for course_id in list(
            courses_due().filter(platform=platform_id).values_list("id", flat=True)
        ):
            try:
                # Another thread may have been there since.
                if courses_due().filter(id=course_id).exists():
                    take_turn(course_id)
            except LeaseLost:
                pass
            except Exception:
                logger.exception("Course %s is left to a later turn", course_id)
    finally:
        with _lock:
            _at_work[platform_id] -= 1
        connections.close_all()
