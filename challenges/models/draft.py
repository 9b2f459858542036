import json
from typing import Any

from django.conf import settings
from django.db import models

from challenges.models.challenge import Challenge, ChallengeVersion


class Draft(models.Model):
    """A challenge as its author has it in the studio. It need not load, let alone pass a check."""

    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="drafts"
    )
    title = models.TextField()
    rig = models.CharField(max_length=40)
    document_text = models.TextField()
    # What the block editors hold, by program: loose and invalid blocks are not in the document.
    workspaces_text = models.TextField(default="{}")
    # The version that this edits, or that it last became. None until a new challenge is published.
    base = models.ForeignKey(
        ChallengeVersion, null=True, on_delete=models.SET_NULL, related_name="drafts"
    )
    # Each base that it has left, oldest first, as [the revision at which it left, version id].
    earlier_bases = models.JSONField(default=list)
    # Whether it holds work that `base` does not.
    is_changed = models.BooleanField(default=True)
    # A sealed challenge that holds playable copies, so that the workbench can open the draft.
    rehearsal = models.OneToOneField(
        Challenge, null=True, on_delete=models.SET_NULL, related_name="rehearsed_draft"
    )
    revision = models.PositiveIntegerField(default=0)
    # The browser tab that saved it and its own count of edits, by which a retry is known.
    writer = models.UUIDField(null=True)
    sequence = models.PositiveIntegerField(default=0)
    saved_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return f"draft {self.pk}"

    @property
    def document(self) -> dict[str, Any]:
        return dict(json.loads(self.document_text))

    @property
    def workspaces(self) -> dict[str, Any]:
        return dict(json.loads(self.workspaces_text))

    def rebase(self, version: ChallengeVersion, revision: int) -> None:
        """From `revision` on, the draft holds all that it wants of `version`."""
        self.earlier_bases = [*self.earlier_bases, [revision, self.base_id]]
        self.base = version

    def base_at(self, revision: int) -> ChallengeVersion | None:
        """The version that a tab is editing, if `revision` is the last that it saw."""
        for until, version_id in self.earlier_bases:
            if revision < until:
                return ChallengeVersion.objects.filter(pk=version_id).first()
        return self.base
