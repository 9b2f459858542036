"""What passes between a class and its course after a launch: grades out, and the class list in."""

from django.db import models
from django.utils import timezone

from classrooms.models import Assignment
from lti.models.links import Course, Person, Resource


class Troubled(models.Model):
    """Something that is tried until it works."""

    # A `lti.exchange.troubles.Cause`, and what the LMS said. Empty after a success.
    cause = models.CharField(max_length=20, blank=True)
    detail = models.CharField(max_length=300, blank=True)
    failures = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True


class Exchange(Troubled):
    """Who is calling the LMS for one course, and when someone should next."""

    course = models.OneToOneField(Course, on_delete=models.CASCADE, related_name="exchange")
    holder = models.UUIDField(null=True)
    held_until = models.DateTimeField(default=timezone.now)
    wake_at = models.DateTimeField(default=timezone.now, db_index=True)
    # No call is made before this.
    paused_until = models.DateTimeField(default=timezone.now)
    # When every grade is next compared, in case a change gave no notice.
    compare_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"exchange {self.pk}"


class Notice(models.Model):
    """A class needs a turn. Only ever inserted and deleted, so that no score waits for a lock."""

    # Not keys: one may be given in the transaction that deletes what it names.
    classroom_id = models.BigIntegerField(db_index=True)
    # Null: all of them.
    assignment_id = models.BigIntegerField(null=True)

    def __str__(self) -> str:
        return f"notice {self.pk}"


class Column(Troubled):
    """A line item: where one assignment's grades go in the LMS's gradebook."""

    course = models.ForeignKey(Course, on_delete=models.CASCADE, related_name="columns")
    assignment = models.ForeignKey(Assignment, on_delete=models.CASCADE, related_name="lms_columns")
    # Null: the teacher asked for it, for an assignment that was set here.
    resource = models.OneToOneField(
        Resource, on_delete=models.CASCADE, null=True, related_name="column"
    )
    # Empty until it is found or made.
    url = models.TextField(blank=True)
    # The last that a launch named, so that one which was given up is not taken again.
    launched_url = models.TextField(blank=True)
    # Null where the LMS has not said.
    points = models.FloatField(null=True)
    read_at = models.DateTimeField(null=True)
    is_on = models.BooleanField(default=True)
    paused_until = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["assignment"], condition=models.Q(resource=None), name="lti_asked_once"
            )
        ]

    def __str__(self) -> str:
        return f"column {self.pk}"


class Delivery(Troubled):
    """The outbox: what one cell of a column should hold. A newer grade replaces an unsent one."""

    column = models.ForeignKey(Column, on_delete=models.CASCADE, related_name="deliveries")
    person = models.ForeignKey(Person, on_delete=models.CASCADE, related_name="deliveries")
    # Both null: the cell is to be empty.
    points = models.FloatField(null=True)
    out_of = models.FloatField(null=True)
    # Of the newest attempt that counts, and of the newest that the LMS has heard of.
    submitted_at = models.DateTimeField(null=True)
    known_submitted_at = models.DateTimeField(null=True)
    # Null: there is nothing to send.
    due_at = models.DateTimeField(null=True, db_index=True)
    # The latest timestamp that the LMS may hold. Null: it has surely taken nothing.
    stamp = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["column", "person"], name="lti_cell_once")]

    def __str__(self) -> str:
        return f"delivery {self.pk}"


class Roster(Troubled):
    """How the reading of one course's list stands."""

    course = models.OneToOneField(Course, on_delete=models.CASCADE, related_name="roster")
    due_at = models.DateTimeField(default=timezone.now)
    read_at = models.DateTimeField(null=True)
    # False at first in a class that had students already, who would each get a second account.
    adds_strangers = models.BooleanField(default=False)
    held_back = models.PositiveIntegerField(default=0)
    # What the latest reading that changed anything did.
    changed_at = models.DateTimeField(null=True)
    joined = models.PositiveIntegerField(default=0)
    left = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"roster {self.pk}"


class Listing(models.Model):
    """Someone who was on the list when it was last read. Only a change of it changes the class."""

    course = models.ForeignKey(Course, on_delete=models.CASCADE, related_name="listings")
    person = models.ForeignKey(Person, on_delete=models.CASCADE, related_name="listings")
    # Empty where the LMS withheld it.
    name = models.CharField(max_length=150, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["course", "person"], name="lti_listed_once")]

    def __str__(self) -> str:
        return f"listing {self.pk}"
