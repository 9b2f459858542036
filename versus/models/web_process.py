from django.db import models


class WebProcess(models.Model):
    """A web process's word on how far it has got with the submissions that reached it."""

    id = models.UUIDField(primary_key=True)
    # Every submission that it stamped before this time has been stored or refused.
    answered_until = models.DateTimeField()
    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"web process {self.id}"
