from django.db import models

from challenges.models.challenge import ChallengeVersion


class Pictures(models.Model):
    """A published version's first world as SVG. They can always be drawn again."""

    version = models.OneToOneField(
        ChallengeVersion, primary_key=True, on_delete=models.CASCADE, related_name="+"
    )
    start = models.TextField()
    goal = models.TextField()

    def __str__(self) -> str:
        return f"pictures of version {self.version_id}"
