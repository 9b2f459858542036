from typing import Any

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from challenges.catalogue.languages import in_language

LAST_POSITION = 1_000_000


class Challenge(models.Model):
    class Listing(models.TextChoices):
        # In the catalogue, for everyone.
        LISTED = "listed", _("Listed")
        # Out of the list, but open to anyone who has the link.
        UNLISTED = "unlisted", _("Unlisted")
        # Kept for the assignments, rounds and scores that already use it.
        RETIRED = "retired", _("Retired")
        # A teacher's own.
        PRIVATE = "private", _("Private")
        # Made for one round, and opened only through it.
        SEALED = "sealed", _("Sealed")

    class Review(models.TextChoices):
        WAITING = "waiting", _("Proposed for the catalogue")
        ACCEPTED = "accepted", _("A copy is in the catalogue")
        DECLINED = "declined", _("Proposal declined")
        WITHDRAWN = "withdrawn", _("Proposal withdrawn")

    slug = models.SlugField(max_length=80, unique=True)
    listing = models.CharField(max_length=10, choices=Listing, default=Listing.LISTED)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="challenges"
    )
    unit = models.CharField(max_length=200, blank=True)
    position = models.PositiveIntegerField(default=LAST_POSITION)
    is_featured = models.BooleanField(default=False)
    # An administrator chose its unit or position, so a new release leaves them alone.
    is_arranged = models.BooleanField(default=False)
    # Its author lets every teacher of their school use it, and not only their co-teachers.
    is_shared = models.BooleanField(default=False, db_default=False)
    review = models.CharField(max_length=10, choices=Review, blank=True)
    review_note = models.TextField(blank=True)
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
    # Copied from the document, so that a list of challenges reads none.
    concepts = models.JSONField(default=list)
    requires = models.JSONField(default=list)
    work = models.CharField(max_length=20, blank=True)
    # Large, and secret: it holds the reference. Read it through `challenges.catalogue.documents`.
    document_text = models.TextField()
    digest = models.CharField(max_length=64, db_index=True)
    published_at = models.DateTimeField(auto_now_add=True)
    # None for a shipped or generated version.
    published_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="publications"
    )
    # The teacher's proposal that this version in the catalogue is a copy of.
    source = models.ForeignKey("self", null=True, on_delete=models.SET_NULL, related_name="copies")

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

    @property
    def shown_title(self) -> str:
        return in_language(self.title)
