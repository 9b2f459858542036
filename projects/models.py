"""A project and a gallery entry each have a sealed challenge, so the workbench plays them as any.

A project's versions are its worlds, and its program is an ordinary workspace. An entry's one
version holds the world and, as its starter, the program.
"""

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from challenges.models import Challenge, ChallengeVersion
from classrooms.models import Classroom, Enrolment

MAX_TITLE_LENGTH = 60
MAX_NOTE_LENGTH = 300


class Playable(models.Model):
    challenge = models.OneToOneField(Challenge, on_delete=models.CASCADE, related_name="+")
    title = models.CharField(max_length=MAX_TITLE_LENGTH)

    class Meta:
        abstract = True

    @property
    def version(self) -> ChallengeVersion:
        assert self.challenge.current
        return self.challenge.current


class Project(Playable):
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="projects"
    )
    created_at = models.DateTimeField(auto_now_add=True)
    # The numbers of the earlier worlds that its owner can go back to, oldest first.
    earlier_worlds = models.JSONField(default=list)
    # The browser tab that saved the world and its own count of edits, by which a retry is known.
    writer = models.UUIDField(null=True)
    sequence = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"project {self.pk}"


class Entry(Playable):
    """A project as it was when offered to a class. Only its status and note ever change."""

    class Status(models.TextChoices):
        WAITING = "waiting", _("Waiting for the teacher")
        SHOWN = "shown", _("In the gallery")
        DECLINED = "declined", _("Not approved")
        TAKEN_DOWN = "taken-down", _("Taken down")

    project = models.ForeignKey(Project, on_delete=models.CASCADE, related_name="entries")
    enrolment = models.ForeignKey(Enrolment, on_delete=models.CASCADE, related_name="+")
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    # From a teacher, to the author alone.
    note = models.CharField(max_length=MAX_NOTE_LENGTH, blank=True)
    # An SVG, drawn once, since a whole class looks at a whole gallery at the same moment.
    picture = models.TextField()
    offered_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["project", "enrolment", "status"], name="one_entry_per_status"
            )
        ]

    def __str__(self) -> str:
        return f"gallery entry {self.pk}"


class Credit(models.Model):
    """Someone whose work a project or an entry builds on. The nearest has the lowest id."""

    challenge = models.ForeignKey(Challenge, on_delete=models.CASCADE, related_name="+")
    # None once they have been erased.
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="credits"
    )

    def __str__(self) -> str:
        return f"credit {self.pk}"


class ClosedGallery(models.Model):
    """A class whose teacher has switched the gallery off."""

    classroom = models.OneToOneField(Classroom, on_delete=models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"closed gallery {self.pk}"
