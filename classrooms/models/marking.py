"""What teachers say about work. Students see only what has been released."""

import uuid

from django.conf import settings
from django.db import models

from challenges.models import Attempt
from classrooms.models.assignment import Assignment
from classrooms.models.classroom import Enrolment


class Marking(models.Model):
    """How an assignment is marked. Without a row, marks are automatic and shown at once."""

    assignment = models.OneToOneField(Assignment, on_delete=models.CASCADE, related_name="marking")
    # See `classrooms.marking.rubrics`. It is kept while the weight is 0, when it does not apply.
    rubric = models.JSONField(default=dict, blank=True)
    # The rubric's share of the grade, in per cent.
    weight = models.PositiveSmallIntegerField(default=0)
    # Students see no mark at all until the teacher releases them.
    is_held = models.BooleanField(default=False)
    # Until they were released. A copy for another class is held again.
    was_held = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.CheckConstraint(condition=models.Q(weight__lte=100), name="weight_is_a_share")
        ]

    def __str__(self) -> str:
        return f"marking of assignment {self.assignment_id}"


class Review(models.Model):
    """The teachers' marking of one student's work on one assignment."""

    assignment = models.ForeignKey(Assignment, on_delete=models.CASCADE, related_name="reviews")
    enrolment = models.ForeignKey(Enrolment, on_delete=models.CASCADE, related_name="reviews")
    # The key of a level for the key of each criterion.
    levels = models.JSONField(default=dict, blank=True)
    # These alone count towards the grade, so that it is the same wherever it is shown.
    released_levels = models.JSONField(default=dict, blank=True)
    # When the newest attempt that the teacher had before them was submitted. Null: not marked.
    marked_until = models.DateTimeField(null=True)
    released_at = models.DateTimeField(null=True)
    read_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["assignment", "enrolment"], name="one_review_each")
        ]

    def __str__(self) -> str:
        return f"review {self.pk}"


class Remark(models.Model):
    """One comment of a review. Its words never change, so no teacher writes over another's."""

    # Chosen by the browser, so that sending it again is harmless.
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    review = models.ForeignKey(Review, on_delete=models.CASCADE, related_name="remarks")
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="remarks_written"
    )
    text = models.TextField()
    # A pinned comment has an attempt, and the number of either a line or a block in it.
    attempt = models.ForeignKey(Attempt, null=True, on_delete=models.SET_NULL, related_name="+")
    line = models.PositiveIntegerField(null=True)
    block = models.PositiveIntegerField(null=True)
    is_released = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["created_at"]

    def __str__(self) -> str:
        return f"remark {self.pk}"


class Phrase(models.Model):
    """A comment in a teacher's own bank."""

    teacher = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="phrases"
    )
    text = models.TextField()
    used_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"phrase {self.pk}"


class Report(models.Model):
    """What a teacher adds to a student's printed report."""

    enrolment = models.OneToOneField(Enrolment, on_delete=models.CASCADE, related_name="report")
    comment = models.TextField(blank=True)
    # Blank: the language that the student uses.
    language = models.CharField(max_length=10, blank=True)

    def __str__(self) -> str:
        return f"report {self.pk}"


class StudentLanguage(models.Model):
    """The language in which a student last opened their home page."""

    student = models.OneToOneField(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="used_language"
    )
    code = models.CharField(max_length=10)

    def __str__(self) -> str:
        return self.code
