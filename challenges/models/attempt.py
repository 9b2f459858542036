import json
import uuid
from typing import Any

from django.conf import settings
from django.db import models

from challenges.models.challenge import ChallengeVersion


class Attempt(models.Model):
    """A submitted program. It is a row before it is acknowledged, and scored afterwards."""

    class Status(models.TextChoices):
        QUEUED = "queued"
        SCORED = "scored"
        # The replay itself kept failing: our fault, never the program's.
        FAILED = "failed"

    # Chosen by the client, so that sending the same submission again is harmless.
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="attempts"
    )
    version = models.ForeignKey(ChallengeVersion, on_delete=models.PROTECT, related_name="attempts")
    # A key that `challenges.contexts.find_context` understands.
    context = models.CharField(max_length=80)
    # Text, since PostgreSQL's JSON cannot hold every string that a browser can send.
    program_text = models.TextField()
    submitted_at = models.DateTimeField()

    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED)
    queue = models.CharField(max_length=20)
    queued_at = models.DateTimeField()
    failures = models.PositiveSmallIntegerField(default=0)

    scored_at = models.DateTimeField(null=True)
    engine_version = models.CharField(max_length=20, blank=True)
    # Without the rig's own keys: they are large, and a replay gives them back.
    result = models.JSONField(null=True)
    # Copied from the result, to sort by. The final score is null unless the run completed.
    completion = models.FloatField(null=True)
    progress = models.FloatField(null=True)
    final_score = models.FloatField(null=True)
    beats_idle = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(fields=["context", "owner", "submitted_at"]),
            models.Index(
                fields=["queued_at"], condition=models.Q(status="queued"), name="unscored_attempts"
            ),
        ]

    def __str__(self) -> str:
        return f"attempt {self.id}"

    @property
    def program(self) -> dict[str, Any]:
        return dict(json.loads(self.program_text))
