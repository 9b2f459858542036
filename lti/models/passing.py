"""Rows that matter for minutes or hours. They are in the database for every process to see."""

from django.conf import settings
from django.db import models

from lti.models.platform import Platform


class Launch(models.Model):
    """One way in, from the LMS's first call to the page on which a person lands."""

    class Step(models.TextChoices):
        ASKED = "asked"
        VERIFIED = "verified"
        # A teacher is picking what a link leads to.
        PICKING = "picking"
        DONE = "done"

    platform = models.ForeignKey(Platform, on_delete=models.CASCADE, related_name="+")
    step = models.CharField(max_length=10, choices=Step, default=Step.ASKED)
    state = models.CharField(max_length=64, unique=True)
    nonce = models.CharField(max_length=64)
    # In a cookie of the browser that began it, and nowhere else outside.
    browser_secret = models.CharField(max_length=64)
    # Given only to the browser that brought the token.
    ticket = models.CharField(max_length=64, blank=True, db_index=True)
    # The LMS's hints until the token comes, and then its claims until they have been used.
    message = models.JSONField(default=dict)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, null=True, related_name="+"
    )
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return f"launch {self.pk}"


class Invitation(models.Model):
    """Lets one LMS register itself with a school."""

    school = models.ForeignKey("accounts.School", on_delete=models.CASCADE, related_name="+")
    made_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, null=True, related_name="+"
    )
    secret = models.CharField(max_length=64, unique=True)
    name = models.CharField(max_length=100)
    site_url = models.CharField(max_length=255)
    may_be_private = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"invitation {self.pk}"
