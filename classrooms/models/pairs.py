import uuid

from django.db import models

from challenges.models import Attempt
from classrooms.models.assignment import Assignment
from classrooms.models.classroom import Enrolment


class Pair(models.Model):
    """Two or three students at one computer, for one assignment and one lesson."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    assignment = models.ForeignKey(Assignment, on_delete=models.CASCADE, related_name="pairs")
    started_at = models.DateTimeField()
    # Set from the start, so that it ends with nothing running. Ending it brings this forward.
    ends_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"pair {self.pk}"


class PairMember(models.Model):
    pair = models.ForeignKey(Pair, on_delete=models.CASCADE, related_name="members")
    enrolment = models.ForeignKey(Enrolment, on_delete=models.CASCADE, related_name="pairings")
    joined_at = models.DateTimeField()
    # The one who is signed in at the computer.
    is_host = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["pair", "enrolment"], name="paired_once")]

    def __str__(self) -> str:
        return f"pair member {self.pk}"


class SharedAttempt(models.Model):
    """Marks an attempt as one member's own row of a submission that was made together."""

    attempt = models.OneToOneField(Attempt, on_delete=models.CASCADE, related_name="sharing")
    # The same for every member. Not a key, so that each row outlasts the others' erasure.
    submission = models.UUIDField(db_index=True)

    def __str__(self) -> str:
        return f"shared attempt {self.attempt_id}"
