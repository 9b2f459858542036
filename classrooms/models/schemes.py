from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from classrooms.models.assignment import Assignment
from classrooms.models.classroom import Classroom


class Scheme(models.Model):
    """A teacher's lessons in order, with no dates. A class that follows it has its own copy."""

    class Sharing(models.TextChoices):
        PRIVATE = "private", _("Only me")
        COLLEAGUES = "colleagues", _("Teachers who share a class with me")
        SITE = "site", _("All my colleagues")

    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="schemes"
    )
    title = models.CharField(max_length=100)
    sharing = models.CharField(max_length=10, choices=Sharing, default=Sharing.PRIVATE)
    # Each `classrooms.schemes.document.Entry`, with a `key` that outlasts reordering.
    entries = models.JSONField(default=list)

    def __str__(self) -> str:
        return self.title


class Timetable(models.Model):
    """When a class that follows a scheme has its lessons."""

    classroom = models.OneToOneField(Classroom, on_delete=models.CASCADE, related_name="timetable")
    title = models.CharField(max_length=100)
    starts_on = models.DateField()
    # Monday is 0.
    weekdays = models.JSONField()
    # The first and last day of each, as ISO dates. A lost lesson is a holiday of one day.
    holidays = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"timetable {self.pk}"


class ScheduledLesson(models.Model):
    timetable = models.ForeignKey(Timetable, on_delete=models.CASCADE, related_name="lessons")
    # Which of the class's lesson days it is on, counted from 0.
    slot = models.PositiveSmallIntegerField()
    title = models.CharField(max_length=100)
    note = models.TextField(blank=True)
    # The week of the shipped lesson plan that goes with it.
    plan = models.PositiveSmallIntegerField(null=True)
    # In lesson days. Null: never late.
    due_after = models.PositiveSmallIntegerField(null=True)
    assignment = models.OneToOneField(
        Assignment, null=True, on_delete=models.SET_NULL, related_name="scheduled"
    )
    # As the scheme last set them. Where the assignment's differ, a teacher has chosen them.
    opens_at = models.DateTimeField()
    due_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.title
