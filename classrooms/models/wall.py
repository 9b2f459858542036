"""What the live wall shows. Whatever a crash could leave switched on has an end time."""

import uuid

from django.conf import settings
from django.db import models

from challenges.models import ChallengeVersion
from classrooms.models.assignment import Assignment
from classrooms.models.classroom import Classroom, Enrolment


class Activity(models.Model):
    """How one student is getting on with one challenge of an assignment. It is never graded."""

    enrolment = models.ForeignKey(Enrolment, on_delete=models.CASCADE, related_name="activities")
    assignment = models.ForeignKey(Assignment, on_delete=models.CASCADE, related_name="+")
    version = models.ForeignKey(ChallengeVersion, on_delete=models.CASCADE, related_name="+")
    # When it was last opened or run, and when it was last known to be open.
    used_at = models.DateTimeField()
    seen_at = models.DateTimeField()

    # The latest run that reached its end.
    ran_at = models.DateTimeField(null=True)
    program_text = models.TextField(blank=True)
    program_digest = models.CharField(max_length=16, blank=True)
    result = models.JSONField(null=True)

    best_progress = models.FloatField(default=0)
    refusals_in_a_row = models.PositiveIntegerField(default=0)
    # Both count from the last rise of `best_progress`, or from the start of this sitting.
    runs_without_progress = models.PositiveIntegerField(default=0)
    progressed_at = models.DateTimeField()

    # Whether the latest run has yet to be looked at for a mistake, and what that needs to know.
    awaits_diagnosis = models.BooleanField(default=False)
    failed_hidden = models.BooleanField(default=False)
    # The challenge's hints open in order. Advice is about one mistake, and is kept by its code.
    hints_opened = models.PositiveSmallIntegerField(default=0)
    advice_read = models.JSONField(default=list)

    class Meta:
        indexes = [
            models.Index(
                fields=["ran_at"], condition=models.Q(awaits_diagnosis=True), name="undiagnosed"
            )
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["enrolment", "assignment", "version"], name="one_activity_each"
            )
        ]

    def __str__(self) -> str:
        return f"activity {self.pk}"


class Presence(models.Model):
    """One open connection of a student's."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    student = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="presences"
    )
    # Set for an assignment's workbench; null for a page as such.
    activity = models.ForeignKey(Activity, null=True, on_delete=models.CASCADE, related_name="+")
    expires_at = models.DateTimeField()
    # Set only for a workbench that polls.
    watched_until = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"presence {self.pk}"


class RaisedHand(models.Model):
    enrolment = models.OneToOneField(Enrolment, on_delete=models.CASCADE, related_name="hand")
    raised_at = models.DateTimeField()
    # When it was raised from outside the class's assignments, and the challenge if in practice.
    elsewhere_at = models.DateTimeField(null=True)
    practising = models.ForeignKey(
        ChallengeVersion, null=True, on_delete=models.SET_NULL, related_name="+"
    )

    def __str__(self) -> str:
        return f"hand {self.pk}"


class Comment(models.Model):
    """From a teacher to one student."""

    # Chosen by the browser, so that sending it again is harmless.
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    enrolment = models.ForeignKey(Enrolment, on_delete=models.CASCADE, related_name="comments")
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="comments_written"
    )
    # The challenge that the student was on.
    version = models.ForeignKey(
        ChallengeVersion, null=True, on_delete=models.SET_NULL, related_name="+"
    )
    text = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True)
    read_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"comment {self.pk}"


class Pause(models.Model):
    """A class's latest "Eyes on me", which is on while `until` lies ahead."""

    classroom = models.OneToOneField(Classroom, on_delete=models.CASCADE, related_name="pause")
    started_at = models.DateTimeField()
    until = models.DateTimeField()

    def __str__(self) -> str:
        return f"pause {self.pk}"
