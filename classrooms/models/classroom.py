from typing import Any

from django.conf import settings
from django.db import models

from accounts.models import School
from accounts.schools import default_school
from common.codes import new_code


class Classroom(models.Model):
    # Its teachers and students are all of this school.
    school = models.ForeignKey(School, on_delete=models.PROTECT, related_name="classes")
    name = models.CharField(max_length=100)
    teachers = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="taught_classes")
    # An IANA name. Opening and due times are entered and shown in it.
    time_zone = models.CharField(max_length=64, default="UTC")
    code = models.CharField(max_length=12, unique=True, default=new_code)
    # Whether the code also lets new students add themselves. It always lets enrolled ones sign in.
    is_open = models.BooleanField(default=True)
    sorts_by_family_name = models.BooleanField(default=False)
    allows_pairs = models.BooleanField(default=True)
    # Set by whatever listens to `classrooms.gradebook.changes`, so that other classes pay nothing.
    sends_grades = models.BooleanField(default=False, db_default=False)
    archived_at = models.DateTimeField(null=True, blank=True)
    # When its school's retention period will erase it, once its teachers are being warned.
    erase_at = models.DateTimeField(null=True, blank=True)
    # When a teacher last said that they still need it.
    kept_at = models.DateTimeField(null=True, blank=True)
    # From then on nobody has it, and a job is removing its rows.
    deleted_at = models.DateTimeField(null=True, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self._state.adding and not self.school_id:
            self.school = default_school()
        super().save(*args, **kwargs)


class CurrentEnrolments(models.Manager["Enrolment"]):
    def get_queryset(self) -> models.QuerySet["Enrolment"]:
        return super().get_queryset().filter(left_at=None)


class Enrolment(models.Model):
    """A student's place in one class. It outlasts their leaving, as the class's record of them.

    `objects`, `classroom.enrolments` and `student.enrolments` hold only those who are in the class
    now. `with_former` holds everyone, and so does a lookup through `enrolments__`.
    """

    classroom = models.ForeignKey(Classroom, on_delete=models.CASCADE, related_name="enrolments")
    student = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="enrolments"
    )
    # What the school's other systems call this student, as text: grade export needs them.
    ids = models.JSONField(default=dict, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)
    left_at = models.DateTimeField(null=True, blank=True)
    # Decides which variants are theirs. Given when first needed, and never changed.
    seat = models.PositiveIntegerField(null=True, blank=True)

    objects = CurrentEnrolments()
    with_former = models.Manager["Enrolment"]()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["classroom", "student"], name="enrolled_once")
        ]

    def __str__(self) -> str:
        return f"enrolment {self.pk}"
