"""Why a call to an LMS failed, in words for a teacher, and how long to wait before the next."""

import random
from datetime import datetime, timedelta
from typing import Any

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

FIRST_WAIT = timedelta(seconds=5)
LONGEST_OUTAGE_WAIT = timedelta(minutes=15)
# A refusal lasts until somebody does something about it.
FIRST_REFUSAL_WAIT = timedelta(minutes=1)
LONGEST_WAIT = timedelta(hours=6)
NO_TROUBLE: dict[str, Any] = {"cause": "", "detail": "", "failures": 0}


class Cause(models.TextChoices):
    DOWN = "down", _("The LMS is not answering. Nothing is lost, and Rigroom keeps trying.")
    BUSY = "busy", _("The LMS asked Rigroom to slow down. Nothing is lost, and it will carry on.")
    FAULT = "fault", _("The LMS had an error of its own. Rigroom keeps trying.")
    UNREADABLE = "unreadable", _("The LMS's answer made no sense to Rigroom. It keeps trying.")
    ADDRESS = (
        "address",
        _("The LMS gave an address that Rigroom cannot call safely. Tell your administrator."),
    )
    NOT_ALLOWED = (
        "not-allowed",
        _("The LMS does not allow this. Ask its administrator to check Rigroom's permissions."),
    )
    SWITCHED_OFF = "switched-off", _("Your administrator has switched this LMS off in Rigroom.")
    NO_GRADES = (
        "no-grades",
        _("The LMS does not take grades from Rigroom. Ask its administrator to allow that."),
    )
    ENDED = "ended", _("The course has ended in the LMS, which takes no more grades for it.")
    GONE = (
        "gone",
        _("The LMS cannot find its column for this. “Send again” makes a new one if it is gone."),
    )
    NO_COLUMN = (
        "no-column",
        _("The LMS has no column for this. Give the link points there, then open it once."),
    )
    NOT_OPENED = "not-opened", _("Open this assignment once from the LMS, so that it is connected.")
    UNPUBLISHED = "unpublished", _("The assignment is not published in the LMS. Publish it there.")
    NOT_A_STUDENT = "not-a-student", _("The LMS does not have them as a student of this course.")
    NO_TRIES_LEFT = "no-tries-left", _("The LMS allows them no more attempts.")
    CLOCK = (
        "clock",
        _("The LMS has a newer grade, or its clock and Rigroom's differ. Rigroom keeps trying."),
    )
    REFUSED = "refused", _("The LMS refused. The grade may be locked, or the student not enrolled.")
    LEFT = "left", _("They have left the class.")
    UNMATCHED = "unmatched", _("Not matched with anyone in the LMS.")
    NO_LIST = "no-list", _("The LMS did not give this course's list. The course may have ended.")
    EMPTY = "empty", _("The LMS listed no students, so nobody was taken out of the class.")
    TOO_LONG = "too-long", _("The LMS's list is too long for one class, so it was not used.")


# These stop everything for a course, these one column, and any other one grade.
OF_COURSE = (Cause.DOWN, Cause.BUSY, Cause.NO_GRADES, Cause.ENDED)
OF_COLUMN = (
    *(Cause.GONE, Cause.NO_COLUMN, Cause.NOT_OPENED, Cause.UNPUBLISHED),
    *(Cause.ADDRESS, Cause.NOT_ALLOWED, Cause.UNREADABLE),
)
PASSING = (Cause.DOWN, Cause.BUSY, Cause.FAULT, Cause.UNREADABLE, Cause.CLOCK)


class Trouble(Exception):
    def __init__(
        self, cause: Cause, detail: str = "", *, status: int = 0, wait: timedelta | None = None
    ) -> None:
        super().__init__(cause.value)
        self.cause, self.detail, self.status, self.wait = cause, detail[:300], status, wait

    @property
    def was_refused(self) -> bool:
        """Whether the LMS has surely done nothing. After a silence or a fault it may have."""
        return 400 <= self.status < 500

    def fields(self, failures: int) -> dict[str, Any]:
        """For a `Troubled` row that had failed so many times before."""
        return {"cause": self.cause, "detail": self.detail, "failures": failures + 1}

    def retry_at(self, failures: int) -> datetime:
        is_passing = self.cause in PASSING
        first = FIRST_WAIT if is_passing else FIRST_REFUSAL_WAIT
        longest = LONGEST_OUTAGE_WAIT if is_passing else LONGEST_WAIT
        # Spread, so that a school's courses do not all come back in the same second.
        wait: timedelta = min(first * 2 ** min(failures, 20), longest) * random.uniform(0.8, 1)
        return timezone.now() + max(wait, self.wait or wait)
