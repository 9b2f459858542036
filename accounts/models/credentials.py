import secrets

from django.db import models

from accounts.models.school import School
from accounts.models.user import User
from common.codes import new_code

SECRET_LENGTH = 5


def new_secret() -> str:
    return new_code(SECRET_LENGTH)


def new_token() -> str:
    return secrets.token_urlsafe(18)


class Card(models.Model):
    """What signs a student in.

    Stored readable, so that a lost card can be printed again. Both parts are random and used
    nowhere else, and no hash would protect five characters.
    """

    student = models.OneToOneField(
        User, on_delete=models.CASCADE, primary_key=True, related_name="card"
    )
    # Typed, and so short and throttled.
    secret = models.CharField(max_length=12, default=new_secret)
    # In the QR code. Too long to guess, and so never throttled.
    token = models.CharField(max_length=32, unique=True, default=new_token)

    def __str__(self) -> str:
        return f"card of {self.student_id}"


class OneTimeLink(models.Model):
    class Purpose(models.TextChoices):
        FIRST_ADMIN = "first-admin"
        INVITATION = "invitation"
        SCHOOL_ADMIN = "school-admin"
        RESET = "reset"

    digest = models.CharField(max_length=64, unique=True)
    purpose = models.CharField(max_length=12, choices=Purpose)
    # Whose password a reset link sets.
    user = models.ForeignKey(User, on_delete=models.CASCADE, null=True, related_name="+")
    # The administrator who made it, and could still have a copy.
    issuer = models.ForeignKey(User, on_delete=models.CASCADE, null=True, related_name="+")
    # Which school an invitation is to. Null is the default one.
    school = models.ForeignKey(School, on_delete=models.CASCADE, null=True, related_name="+")
    # Reminds administrators whom an invitation was for.
    note = models.CharField(max_length=150, blank=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.purpose} link {self.pk}"


class Throttle(models.Model):
    """Recent guesses at one account."""

    key = models.CharField(max_length=100, primary_key=True)
    guesses = models.PositiveIntegerField(default=0)
    # In the past while the account is not locked.
    locked_until = models.DateTimeField()

    def __str__(self) -> str:
        return self.key
