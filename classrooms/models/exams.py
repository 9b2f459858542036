from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone

from challenges.models import ChallengeVersion
from classrooms.models.assignment import Assignment
from classrooms.models.classroom import Enrolment


class Exam(models.Model):
    """Makes an assignment a test. The screens say "test", a word that code has other uses for."""

    assignment = models.OneToOneField(Assignment, on_delete=models.CASCADE, related_name="exam")
    # Null: it waits for the teacher to start it.
    starts_at = models.DateTimeField(null=True, blank=True)
    minutes = models.PositiveSmallIntegerField(default=30)
    # For each challenge.
    submission_limit = models.PositiveSmallIntegerField(default=3)
    # When the teacher ended it early.
    stopped_at = models.DateTimeField(null=True, blank=True)
    # When open pages were told of the start.
    announced_at = models.DateTimeField(null=True, blank=True)
    # Nobody's time goes on after this, so that most requests need not look at the test at all.
    over_by = models.DateTimeField(null=True, blank=True, db_index=True)

    def __str__(self) -> str:
        return f"exam {self.pk}"

    @property
    def has_started(self) -> bool:
        return self.starts_at is not None and self.starts_at <= timezone.now()

    def minutes_with(self, extra_percent: int, extra_minutes: int) -> float:
        return self.minutes * (100 + extra_percent) / 100 + extra_minutes

    def end_after(self, minutes: float) -> datetime | None:
        if self.starts_at is None:
            return None
        planned = self.starts_at + timedelta(minutes=minutes)
        return min(planned, self.stopped_at or planned)


class Sitting(models.Model):
    """One student in one test. Made when there is first something to record."""

    exam = models.ForeignKey(Exam, on_delete=models.CASCADE, related_name="sittings")
    enrolment = models.ForeignKey(Enrolment, on_delete=models.CASCADE, related_name="sittings")
    started_at = models.DateTimeField(null=True, blank=True)
    # Given before the start.
    extra_minutes = models.PositiveSmallIntegerField(default=0)
    # Given after it.
    extended_to = models.DateTimeField(null=True, blank=True)
    # The ids of the attempts that were handed in for them, which use up no submission.
    entered = models.JSONField(default=list, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["exam", "enrolment"], name="sits_once")]

    def __str__(self) -> str:
        return f"sitting {self.pk}"


class SavedAnswer(models.Model):
    """The last valid program that was saved in time. It is handed in when the time is up."""

    sitting = models.ForeignKey(Sitting, on_delete=models.CASCADE, related_name="saved_answers")
    version = models.ForeignKey(ChallengeVersion, on_delete=models.CASCADE, related_name="+")
    program_text = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["sitting", "version"], name="answer_once")]

    def __str__(self) -> str:
        return f"saved answer {self.pk}"
