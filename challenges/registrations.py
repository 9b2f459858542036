"""What this app tells the layers below it."""

from collections.abc import Iterator
from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy

import simulator
from accounts.models import User
from accounts.personal_data import DataPart, register_data
from challenges.contexts import secrecy_check
from challenges.models import Attempt
from common.json_stream import stream_rows
from common.navigation import Link, register_links


@register_links
def _links(request: HttpRequest) -> list[Link]:
    return [Link(20, gettext("Challenges"), reverse("home"))]


def export_attempt(attempt: Attempt) -> dict[str, Any]:
    """As its owner may have it."""
    return {
        "challenge": attempt.version.challenge.slug,
        "version": attempt.version.number,
        "context": attempt.context,
        "submittedAt": attempt.submitted_at.isoformat(),
        "program": attempt.program,
        "result": attempt.result and simulator.for_student(attempt.result),
    }


def export_attempt_for_teachers(attempt: Attempt) -> dict[str, Any]:
    return export_attempt(attempt) | {"result": attempt.result}


def _export_attempts(user: User) -> Iterator[dict[str, Any]]:
    attempts = user.attempts.select_related("version__challenge").defer("version__document_text")
    is_secret = secrecy_check()
    return stream_rows(
        attempts.order_by("submitted_at"),
        lambda row: {"context": row.context} if is_secret(row.context) else export_attempt(row),
    )


register_data(
    DataPart(
        name="attempts",
        label=gettext_lazy("Submitted programs and their scores"),
        count=lambda user: user.attempts.count(),
        export=_export_attempts,
        erase=lambda user: user.attempts.all().delete(),
    )
)
