import secrets
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from classrooms.models import Classroom
from versus.models.round import Ranking, Round


class TournamentFormat(models.TextChoices):
    KNOCKOUT = "knockout", _("Knockout")
    SWISS = "swiss", _("Swiss")
    LEAGUE = "league", _("League")
    ROUND_ROBIN = "round-robin", _("Round robin")


class Tournament(models.Model):
    class Setback(models.TextChoices):
        CANCELLED = "cancelled"
        NOBODY_PLAYED = "nobody-played"

    code = models.CharField(max_length=12, unique=True)
    title = models.CharField(max_length=80)
    host = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        null=True,
        on_delete=models.SET_NULL,
        related_name="hosted_tournaments",
    )
    format = models.CharField(max_length=12, choices=TournamentFormat)
    stages_asked = models.PositiveSmallIntegerField()
    duration_s = models.PositiveIntegerField()
    ranking = models.CharField(max_length=12, choices=Ranking, default=Ranking.SCORE)
    has_aids = models.BooleanField(default=True)
    has_hints = models.BooleanField(default=True)
    classroom = models.ForeignKey(
        Classroom, null=True, on_delete=models.SET_NULL, related_name="tournaments"
    )
    is_class_only = models.BooleanField(default=False)
    is_locked = models.BooleanField(default=False)
    # Off for those that ended under a rule without them, so that their tables stay as announced.
    awards_walkovers = models.BooleanField(default=True)
    # Why the last stage did not count, until the next is drawn.
    setback = models.CharField(max_length=16, choices=Setback, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)
    ended_at = models.DateTimeField(null=True)
    # Counts changes, so that a board is worked out once and sent only when it is new.
    revision = models.PositiveIntegerField(default=0)
    changed_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return f"tournament {self.code}"

    def get_absolute_url(self) -> str:
        return reverse("tournament", args=[self.code])

    @property
    def edition(self) -> str:
        """Names one state for good. The revision alone cannot, since a restore winds it back."""
        return f"{self.revision} {self.changed_at.isoformat()}"


def draw_lot() -> int:
    return secrets.randbits(31)


class Entrant(models.Model):
    """The row outlives its person, since stages refer to it by id."""

    class Status(models.TextChoices):
        IN = "in"
        WITHDRAWN = "withdrawn"
        # By the host. Unlike someone who withdrew, they can neither watch nor come back.
        REMOVED = "removed"

    tournament = models.ForeignKey(Tournament, on_delete=models.CASCADE, related_name="entrants")
    # Null, with an empty nickname, once the person has been deleted.
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="entries"
    )
    nickname = models.CharField(max_length=160, blank=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.IN)
    # False for a student who was entered with their class, until they open the tournament.
    has_come = models.BooleanField(default=True)
    # A guest's, which is also that of their place in every stage.
    return_code = models.CharField(max_length=12, blank=True, db_index=True)
    # Together these give the order of the draw.
    stages_missed = models.PositiveSmallIntegerField(default=0)
    lot = models.PositiveIntegerField(default=draw_lot)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "user"], name="enters_once")]

    def __str__(self) -> str:
        return f"entrant {self.pk}"


class Stage(models.Model):
    """One set of games. Until it is played it can be drawn again, and after that it is fixed."""

    tournament = models.ForeignKey(Tournament, on_delete=models.CASCADE, related_name="stages")
    number = models.PositiveSmallIntegerField()
    # Null if withdrawals left no game to play.
    round = models.OneToOneField(Round, null=True, on_delete=models.SET_NULL, related_name="stage")
    # Pairs of entrant ids, with null for no opponent.
    games = models.JSONField()
    is_played = models.BooleanField(default=False)
    # What the round said as it closed: rows of entrant id, level, place and score.
    showings = models.JSONField(default=list)
    # The entrants who had left by then.
    gone = models.JSONField(default=list)
    # Pairs of entrant id and the round's player id, which still match once a person is deleted.
    seats = models.JSONField(default=list)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="one_stage_per_number"),
            models.UniqueConstraint(
                fields=["tournament"], condition=models.Q(is_played=False), name="one_open_stage"
            ),
        ]

    def __str__(self) -> str:
        return f"stage {self.number}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if Stage.objects.filter(pk=self.pk, is_played=True).exists():
            raise TypeError("A stage that has been played never changes.")
        super().save(*args, **kwargs)
