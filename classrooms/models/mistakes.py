from django.db import models

from classrooms.models.wall import Activity


class Mistake(models.Model):
    """One kind of mistake that a student made in one challenge, however often they made it."""

    activity = models.ForeignKey(Activity, on_delete=models.CASCADE, related_name="mistakes")
    # From `simulator.diagnose`.
    code = models.CharField(max_length=40)
    made_at = models.DateTimeField(db_index=True)
    # JSON: the latest such program with nothing of its author's left in it. Empty if it is long.
    example_text = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["activity", "code"], name="one_of_a_kind")]

    def __str__(self) -> str:
        return f"mistake {self.pk}"
