"""An attempt as the browser is sent it, and the group that is told of new scores."""

from typing import Literal, cast
from uuid import UUID

from django.utils.translation import gettext

import simulator
from challenges.models import Attempt
from challenges.schemas import AttemptView


def attempts_group(owner_id: UUID) -> str:
    return f"attempts.{owner_id}"


def view_of(attempt: Attempt) -> AttemptView:
    result = attempt.result and simulator.for_student(attempt.result)
    return {
        "id": str(attempt.id),
        "status": cast(Literal["queued", "scored", "failed"], str(attempt.status)),
        "submittedAt": attempt.submitted_at.isoformat(),
        "result": result and simulator.translate(result, gettext),
    }
