from django.db import models


class SentForm(models.Model):
    """A form that is being dealt with, or was lately. See `accounts.repeats`."""

    # Of the form's key, its address and all that it held.
    digest = models.CharField(max_length=64, primary_key=True)
    key_digest = models.CharField(max_length=64, db_index=True)
    # Empty until there is one. Encrypted with the form's key, which only the browser has.
    answer = models.TextField(blank=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"form {self.digest[:8]}"
