from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from challenges.models import ChallengeVersion
from classrooms.models import Classroom

CONTEXT_KIND = "round"


class Phase(models.TextChoices):
    LOBBY = "lobby", _("Waiting to start")
    COUNTDOWN = "countdown", _("Starting")
    RUNNING = "running", _("Playing now")
    GRADING = "grading", _("Scoring")
    RESULTS = "results", _("Finished")
    CANCELLED = "cancelled", _("Cancelled")


class Ranking(models.TextChoices):
    SCORE = "score", _("Highest final score")
    COMPLETION = "completion", _("Highest completion, then final score")


class Round(models.Model):
    """Its phase is never stored: it follows from these times, so no timer has to survive."""

    code = models.CharField(max_length=12, unique=True)
    host = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="hosted_rounds"
    )
    # Secret until `starts_at`.
    version = models.ForeignKey(ChallengeVersion, on_delete=models.PROTECT, related_name="rounds")
    is_surprise = models.BooleanField(default=False)
    duration_s = models.PositiveIntegerField()
    ranking = models.CharField(max_length=12, choices=Ranking, default=Ranking.SCORE)
    classroom = models.ForeignKey(
        Classroom, null=True, on_delete=models.SET_NULL, related_name="rounds"
    )
    is_class_only = models.BooleanField(default=False)
    is_locked = models.BooleanField(default=False)
    may_study = models.BooleanField(default=False)
    has_aids = models.BooleanField(default=True)
    has_hints = models.BooleanField(default=True)
    # The tournament that it is a stage of, which alone decides who plays and what comes next.
    series_title = models.CharField(max_length=200, blank=True)
    series_url = models.CharField(max_length=200, blank=True)
    rematch = models.ForeignKey("self", null=True, on_delete=models.SET_NULL, related_name="+")

    created_at = models.DateTimeField(auto_now_add=True)
    # When the countdown ends.
    starts_at = models.DateTimeField(null=True)
    # The deadline of a player with no extra time.
    closes_at = models.DateTimeField(null=True)
    longest_extra_s = models.PositiveIntegerField(default=0)
    # When it reached its results, or was cancelled.
    ended_at = models.DateTimeField(null=True)
    is_cancelled = models.BooleanField(default=False)
    # Counts changes, so that a watcher can tell from this row alone that nothing is new.
    revision = models.PositiveIntegerField(default=0)
    # How many of those changes were only someone coming in, which a crowd need not hear at once.
    arrivals = models.PositiveIntegerField(default=0, db_default=0)

    class Meta:
        indexes = [
            models.Index(
                fields=["closes_at"], condition=models.Q(ended_at=None), name="open_rounds"
            )
        ]

    def __str__(self) -> str:
        return f"round {self.code}"

    def get_absolute_url(self) -> str:
        return reverse("round", args=[self.code])

    @property
    def context_key(self) -> str:
        return f"{CONTEXT_KIND}:{self.code}"

    @property
    def last_deadline(self) -> datetime | None:
        return self.deadline_with(self.longest_extra_s)

    @property
    def phase(self) -> Phase:
        if self.ended_at:
            return Phase.CANCELLED if self.is_cancelled else Phase.RESULTS
        if self.starts_at is None or self.last_deadline is None:
            return Phase.LOBBY
        now = timezone.now()
        if now < self.starts_at:
            return Phase.COUNTDOWN
        return Phase.RUNNING if now <= self.last_deadline else Phase.GRADING

    @property
    def is_revealed(self) -> bool:
        """Whether its players and host may know the challenge."""
        return self.phase in (Phase.RUNNING, Phase.GRADING, Phase.RESULTS)

    def deadline_with(self, extra_s: int) -> datetime | None:
        return self.closes_at and self.closes_at + timedelta(seconds=extra_s)


class FoldedNickname(models.TextField[str, str]):
    """Follows its row's nickname whenever the row is saved or made in bulk."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        return str(model_instance.nickname).casefold()


class Player(models.Model):
    round = models.ForeignKey(Round, on_delete=models.CASCADE, related_name="players")
    # Null, with an empty nickname, once the person has been deleted.
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="round_places"
    )
    nickname = models.CharField(max_length=160, blank=True)
    # To find a namesake without reading every name.
    folded_nickname = FoldedNickname(default="", db_default="")
    extra_s = models.PositiveIntegerField(default=0)
    # What ending early took from their extra time. They have it again in the next round.
    extra_cut_s = models.PositiveIntegerField(default=0)
    # False for someone who was seated by the host, until they open the round.
    has_come = models.BooleanField(default=True)
    # The row stays, so that the code does not let them back in.
    is_removed = models.BooleanField(default=False)
    # A guest has no password, so this takes them to their place from another device.
    return_code = models.CharField(max_length=12, blank=True, db_index=True)
    # A deleted person's best submission, whose attempt went with them.
    kept_result = models.JSONField(null=True)
    kept_arrival = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "user"], name="plays_once")]
        indexes = [
            models.Index(fields=["round", "folded_nickname"], name="namesakes"),
            models.Index(
                fields=["round", "id"], condition=models.Q(is_removed=False), name="playing"
            ),
            models.Index(fields=["round"], condition=models.Q(has_come=False), name="absent"),
        ]

    def __str__(self) -> str:
        return f"player {self.pk}"


class SavedProgram(models.Model):
    """The last valid program that a player saved in time, until the close makes it an attempt."""

    player = models.OneToOneField(Player, on_delete=models.CASCADE, primary_key=True)
    program_text = models.TextField()

    def __str__(self) -> str:
        return f"saved program of player {self.pk}"
