from django.db import models
from django.utils.translation import gettext_lazy as _

from classrooms.models.assignment import Assignment
from classrooms.models.classroom import Classroom, Enrolment

MAX_EXTRA_PERCENT = 200


class Hints(models.TextChoices):
    USUAL = "", _("As usual")
    ON = "on", _("With hints")
    OFF = "off", _("Without hints")


class Group(models.Model):
    """Some of a class's students. Only its teachers ever see it."""

    classroom = models.ForeignKey(Classroom, on_delete=models.CASCADE, related_name="groups")
    name = models.CharField(max_length=60)
    # In every test, as a share of its length.
    extra_percent = models.PositiveSmallIntegerField(default=0)
    # In every assignment whose terms do not say.
    hints = models.CharField(max_length=3, choices=Hints, blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["classroom", "name"], name="group_names")]

    def __str__(self) -> str:
        return f"group {self.pk}"


class GroupMember(models.Model):
    group = models.ForeignKey(Group, on_delete=models.CASCADE, related_name="members")
    enrolment = models.ForeignKey(Enrolment, on_delete=models.CASCADE, related_name="memberships")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["group", "enrolment"], name="member_once")]

    def __str__(self) -> str:
        return f"group member {self.pk}"


class GroupTerms(models.Model):
    """What one assignment does differently for one group."""

    assignment = models.ForeignKey(Assignment, on_delete=models.CASCADE, related_name="group_terms")
    group = models.ForeignKey(Group, on_delete=models.CASCADE, related_name="terms")
    # Matters only while the assignment `is_for_groups_only`.
    is_given = models.BooleanField(default=False)
    due_at = models.DateTimeField(null=True, blank=True)
    hints = models.CharField(max_length=3, choices=Hints, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["assignment", "group"], name="terms_once")]

    def __str__(self) -> str:
        return f"group terms {self.pk}"
