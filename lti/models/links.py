"""What an LMS's courses, links and people are here."""

from django.conf import settings
from django.db import models

from classrooms.models import Assignment, Classroom
from lti.models.platform import Platform


class Course(models.Model):
    platform = models.ForeignKey(Platform, on_delete=models.CASCADE, related_name="courses")
    context_id = models.CharField(max_length=255)
    classroom = models.OneToOneField(Classroom, on_delete=models.CASCADE, related_name="lms_course")
    title = models.CharField(max_length=255, blank=True)
    # Each is empty where the LMS does not offer the service.
    memberships_url = models.TextField(blank=True)
    line_items_url = models.TextField(blank=True)
    # The scopes of the grade service that the latest launch granted.
    grade_scopes = models.JSONField(default=list, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["platform", "context_id"], name="lti_course_once")
        ]

    def __str__(self) -> str:
        return f"course {self.pk}"


class Resource(models.Model):
    """A link in a course. Two links, each with its own column, may lead to one assignment."""

    course = models.ForeignKey(Course, on_delete=models.CASCADE, related_name="resources")
    # The LMS tells it at the first launch. It is empty between deep linking and then.
    link_id = models.CharField(max_length=255, blank=True)
    # Ours. Deep linking gives it to the link, and to the line item as its `resourceId`.
    key = models.CharField(max_length=64, blank=True)
    # The title and the challenges of an assignment that the link's first launch is to make.
    picked = models.JSONField(default=dict, blank=True)
    # Null before then, and after a teacher has deleted it. No launch brings that one back.
    assignment = models.ForeignKey(
        Assignment, on_delete=models.SET_NULL, null=True, related_name="lms_resources"
    )
    line_item_url = models.TextField(blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["course", "link_id"],
                condition=~models.Q(link_id=""),
                name="lti_resource_once",
            )
        ]

    def __str__(self) -> str:
        return f"resource {self.pk}"


class Person(models.Model):
    """A subject of one platform.

    Not an `accounts.Identity`: every hosted Canvas has the same issuer, so one school could
    register that issuer with keys of its own and be anyone in another. Someone who teaches one
    course and takes another has two accounts, so that neither role reaches into the other.
    """

    platform = models.ForeignKey(Platform, on_delete=models.CASCADE, related_name="people")
    subject = models.CharField(max_length=255)
    is_teacher = models.BooleanField(default=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="lms_people"
    )
    # The LMS's "student view": on no class list there, and not to be sent grades.
    is_test_student = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["platform", "subject", "is_teacher"], name="lti_person_once"
            ),
            models.UniqueConstraint(fields=["platform", "user"], name="lti_account_once"),
        ]

    def __str__(self) -> str:
        return f"person {self.pk}"
