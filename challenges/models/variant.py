from django.db import models
from django.db.models.functions import Coalesce

from challenges.models.challenge import ChallengeVersion


class Variant(models.Model):
    """A version of a sealed challenge, made from another. It is made once, and then shared."""

    base = models.ForeignKey(ChallengeVersion, on_delete=models.CASCADE, related_name="variants")
    # Each use has a series of its own, so that practising never shows a variant that is graded.
    series = models.CharField(max_length=40)
    number = models.PositiveIntegerField()
    # None if none was found: the base then stands in, for good.
    version = models.OneToOneField(
        ChallengeVersion, null=True, on_delete=models.CASCADE, related_name="variant"
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["base", "series", "number"], name="varied_once")
        ]

    def __str__(self) -> str:
        return f"variant {self.series} {self.number} of version {self.base_id}"


def base_of(path: str = "version", field: str = "id") -> Coalesce:
    """In a query: a field of the version at `path` or, if that is a variant, of its base."""
    return Coalesce(f"{path}__variant__base__{field}", f"{path}__{field}")
