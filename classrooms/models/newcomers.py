from django.conf import settings
from django.db import models

from classrooms.models.classroom import Classroom


class JoinRequest(models.Model):
    """Someone whom the school's own sign-in knows, at the door of a closed class."""

    classroom = models.ForeignKey(Classroom, on_delete=models.CASCADE, related_name="join_requests")
    student = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="join_requests"
    )
    asked_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["classroom", "student"], name="asked_once")]

    def __str__(self) -> str:
        return f"join request {self.pk}"
