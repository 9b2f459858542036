from django.db import models
from django.utils import timezone

from accounts.models.school import School
from accounts.models.user import User


class AuditEntry(models.Model):
    """Written by `accounts.audit.record`. It points to people and never holds their names."""

    school = models.ForeignKey(School, on_delete=models.CASCADE, related_name="audit_entries")
    at = models.DateTimeField(default=timezone.now)
    action = models.CharField(max_length=40)
    actor = models.ForeignKey(User, on_delete=models.SET_NULL, null=True, related_name="+")
    person = models.ForeignKey(User, on_delete=models.SET_NULL, null=True, related_name="+")
    # A role with no account beside it is someone since erased. No role is nobody.
    actor_role = models.CharField(max_length=10, blank=True)
    person_role = models.CharField(max_length=10, blank=True)
    # The class, assignment or setting, as it was then called.
    place = models.CharField(max_length=300, blank=True)
    before = models.CharField(max_length=300, blank=True)
    after = models.CharField(max_length=300, blank=True)

    class Meta:
        indexes = [models.Index(fields=["school", "-at"], name="audit_by_time")]

    def __str__(self) -> str:
        return f"{self.action} {self.pk}"
