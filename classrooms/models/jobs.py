from django.conf import settings
from django.db import models


class Job(models.Model):
    """Work that is too long for a request. `classrooms.jobs.running` sees it through."""

    class Kind(models.TextChoices):
        DELETE_CLASS = "delete-class"
        DELETE_ASSIGNMENT = "delete-assignment"
        EXPORT_CLASS = "export-class"

    class State(models.TextChoices):
        UNFINISHED = "unfinished"
        DONE = "done"
        FAILED = "failed"

    kind = models.CharField(max_length=20, choices=Kind)
    # The id and the name of the class or assignment, which the job may outlast.
    subject = models.BigIntegerField()
    title = models.CharField(max_length=100)
    # Who is shown its progress. A deletion goes on without them.
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="jobs"
    )
    language = models.CharField(max_length=10)
    state = models.CharField(max_length=10, choices=State, default=State.UNFINISHED)
    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField()
    failures = models.PositiveIntegerField(default=0)
    # The one run that may write for it.
    claim = models.UUIDField(null=True)
    # When another run may take it over or, once it has ended, when it is forgotten.
    held_until = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["kind", "subject", "owner"],
                condition=models.Q(state="unfinished"),
                name="one_job_at_a_time",
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.subject}"

    @property
    def percent(self) -> int:
        """The total is an estimate, so only the end is 100."""
        return min(99, 100 * self.done // max(self.total, 1))


class ExportPiece(models.Model):
    """Part of a job's file. Only the database is shared by workers and web processes."""

    job = models.ForeignKey(Job, on_delete=models.CASCADE, related_name="pieces")
    # Gzip in Base64, since a backup holds text.
    packed = models.TextField()

    def __str__(self) -> str:
        return f"piece {self.pk}"
