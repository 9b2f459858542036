import json
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.db import models

from challenges.models.challenge import Challenge


class SavedBlocks(models.Model):
    """What an editor held at one moment, loose and invalid blocks included."""

    # Text, since PostgreSQL's JSON cannot hold every string that a browser can send.
    blocks_text = models.TextField(blank=True)
    block_count = models.PositiveIntegerField(default=0)
    saved_at = models.DateTimeField()
    # The browser tab that saved them and its own count of edits, by which a retry is known.
    writer = models.UUIDField(null=True)
    sequence = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True

    @property
    def blocks(self) -> dict[str, Any] | None:
        return dict(json.loads(self.blocks_text)) if self.blocks_text else None


class Workspace(SavedBlocks):
    """A person's latest blocks. They belong to the challenge, so they outlive its versions."""

    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="workspaces"
    )
    challenge = models.ForeignKey(Challenge, on_delete=models.CASCADE, related_name="workspaces")
    # A key that `challenges.contexts.find_context` understands.
    context = models.CharField(max_length=80)
    revision = models.PositiveIntegerField(default=0)
    program_text = models.TextField(blank=True)
    # Before `saved_at` if the edit waited for the network. It is the browser's word, so it only
    # decides which of two versions is shown first.
    edited_at = models.DateTimeField(null=True)
    # Set by an export, which reads the copies of many workspaces in one query.
    waiting_copies: Iterator["WorkspaceCopy"] | None = None

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["context", "owner", "challenge"], name="one_workspace_per_place"
            )
        ]

    def __str__(self) -> str:
        return f"workspace {self.pk}"

    @property
    def program(self) -> dict[str, Any] | None:
        """The Program IR that the browser made of the blocks. Unchecked: it may be invalid."""
        return dict(json.loads(self.program_text)) if self.program_text else None


class WorkspaceCopy(SavedBlocks):
    class Kind(models.TextChoices):
        HISTORY = "history"
        NAMED = "named"
        # The other side of two edits that were made at once.
        CONFLICT = "conflict"
        # Made in this browser before its owner signed in.
        VISITOR = "visitor"

    workspace = models.ForeignKey(Workspace, on_delete=models.CASCADE, related_name="copies")
    kind = models.CharField(max_length=10, choices=Kind)
    name = models.CharField(max_length=60, blank=True)
    # The workbench points the copy out until its owner has answered.
    is_news = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.kind} copy {self.pk}"
