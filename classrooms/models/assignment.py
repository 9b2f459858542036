from datetime import datetime

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from challenges.models import ChallengeVersion
from classrooms.models.classroom import Classroom, Enrolment

CONTEXT_KIND = "assignment"


class Assignment(models.Model):
    """Challenges that a class does in order. Grades are worked out from attempts, never stored."""

    class Measure(models.TextChoices):
        GAIN = "gain", _("Gain and ideas")
        PROGRESS = "progress", _("Progress")
        FINAL = "final", _("Final score")

    classroom = models.ForeignKey(Classroom, on_delete=models.CASCADE, related_name="assignments")
    title = models.CharField(max_length=100)
    instructions = models.TextField(blank=True)
    # Null: open from the start.
    opens_at = models.DateTimeField(null=True, blank=True)
    # Null: never late.
    due_at = models.DateTimeField(null=True, blank=True)
    # The form offers gain first. Code that names no measure gets what it always has.
    measure = models.CharField(max_length=10, choices=Measure, default=Measure.PROGRESS)
    pass_mark = models.FloatField(default=50)
    has_aids = models.BooleanField(default=True)
    hides_hints = models.BooleanField(default=False)
    has_own_variants = models.BooleanField(default=False)
    # Given only to the groups whose terms say so.
    is_for_groups_only = models.BooleanField(default=False)
    allows_pairs = models.BooleanField(default=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.title

    @property
    def context_key(self) -> str:
        return f"{CONTEXT_KIND}:{self.pk}"

    def is_open_at(self, moment: datetime) -> bool:
        return self.opens_at is None or self.opens_at <= moment

    def has_opened_for(self, enrolment: Enrolment) -> bool:
        """A student who has left keeps what had opened by then, and gets nothing later."""
        if enrolment.left_at is None:
            return self.is_open_at(timezone.now())
        return self.created_at <= enrolment.left_at and self.is_open_at(enrolment.left_at)


class AssignmentItem(models.Model):
    """One challenge, held at the version that was assigned so that everyone does the same one."""

    assignment = models.ForeignKey(Assignment, on_delete=models.CASCADE, related_name="items")
    position = models.PositiveSmallIntegerField()
    version = models.ForeignKey(
        ChallengeVersion, on_delete=models.PROTECT, related_name="assignment_items"
    )

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["assignment", "version"], name="assigned_once")
        ]

    def __str__(self) -> str:
        return f"item {self.position} of assignment {self.assignment_id}"


class Extension(models.Model):
    """A student's own due time."""

    assignment = models.ForeignKey(Assignment, on_delete=models.CASCADE, related_name="extensions")
    enrolment = models.ForeignKey(Enrolment, on_delete=models.CASCADE, related_name="extensions")
    due_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["assignment", "enrolment"], name="one_extension_each")
        ]

    def __str__(self) -> str:
        return f"extension {self.pk}"


class Override(models.Model):
    """A teacher's decision, which stands in place of the grade that a student earned."""

    assignment = models.ForeignKey(Assignment, on_delete=models.CASCADE, related_name="overrides")
    enrolment = models.ForeignKey(Enrolment, on_delete=models.CASCADE, related_name="overrides")
    # Null: the student is excused.
    grade = models.FloatField(null=True)
    # Only teachers see it.
    note = models.CharField(max_length=300, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["assignment", "enrolment"], name="one_override_each")
        ]

    def __str__(self) -> str:
        return f"override {self.pk}"


class CarriedGrade(models.Model):
    """A grade earned in another class. It counts until the student earns more here."""

    assignment = models.ForeignKey(Assignment, on_delete=models.CASCADE, related_name="carried")
    enrolment = models.ForeignKey(Enrolment, on_delete=models.CASCADE, related_name="carried")
    grade = models.FloatField()
    was_late = models.BooleanField(default=False)
    # Copies, so that the grade outlasts the class that it came from.
    from_class = models.CharField(max_length=100)
    from_assignment = models.CharField(max_length=100)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["assignment", "enrolment"], name="one_carried_each")
        ]

    def __str__(self) -> str:
        return f"carried grade {self.pk}"
