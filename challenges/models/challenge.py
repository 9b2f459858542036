from typing import Any

from django.db import models


class Challenge(models.Model):
    slug = models.SlugField(max_length=80, unique=True)
    # What someone who opens the challenge now gets.
    current = models.ForeignKey(
        "ChallengeVersion", null=True, on_delete=models.SET_NULL, related_name="+"
    )
    # The shipped document that was last loaded, to tell a new release from an edit made here.
    shipped_digest = models.CharField(max_length=64, blank=True)

    def __str__(self) -> str:
        return self.slug


class ChallengeVersion(models.Model):
    """A published document. It never changes, so scores made with it stay true."""

    challenge = models.ForeignKey(Challenge, on_delete=models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    title = models.TextField()
    rig = models.CharField(max_length=40)
    # Large, and secret: it holds the reference. Read it through `challenges.documents`.
    document_text = models.TextField()
    digest = models.CharField(max_length=64, db_index=True)
    published_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["challenge", "number"], name="one_version_per_number")
        ]

    def __str__(self) -> str:
        return f"{self.title} v{self.number}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError("A published version never changes: publish a new one.")
        super().save(*args, **kwargs)
