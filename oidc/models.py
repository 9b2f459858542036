from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.models import School


class Kind(models.TextChoices):
    GOOGLE = "google", "Google"
    MICROSOFT = "microsoft", "Microsoft"
    OTHER = "other", _("Another provider")


class Provider(models.Model):
    """A school has at most one of each kind, so its address is known before it is set up."""

    school = models.ForeignKey(School, on_delete=models.CASCADE, related_name="providers")
    kind = models.CharField(max_length=10, choices=Kind)
    # On the button.
    name = models.CharField(max_length=40)
    # Never changes: people are known by it.
    issuer = models.CharField(max_length=500)
    client_id = models.CharField(max_length=300)
    # Readable, since it must be sent. No page or command shows it.
    client_secret = models.CharField(max_length=1000)
    # Only accounts at these get in, if there are any. Microsoft's only help to find the school.
    domains = models.JSONField(default=list, blank=True)
    # For shared computers, where the provider may still remember the last person.
    asks_again = models.BooleanField(default=True)
    # Set only by the command line.
    may_be_private = models.BooleanField(default=False)

    # From the provider, and kept so that a sign-in needs only one call to it.
    endpoints = models.JSONField(default=dict)
    keys = models.JSONField(default=dict)
    fetched_at = models.DateTimeField()
    # For the administrator: why sign-ins fail, until one works.
    problem = models.CharField(max_length=500, blank=True)
    problem_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["school", "kind"], name="provider_once")]

    def __str__(self) -> str:
        return f"provider {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("oidc-start", args=[self.school_id, self.kind])

    @property
    def return_path(self) -> str:
        """One for each provider, or a dishonest one could have another's answers sent to it."""
        return reverse("oidc-return", args=[self.school_id, self.kind])


class Trip(models.Model):
    """One browser's visit to a provider, from which it may come back once."""

    state = models.CharField(max_length=64, primary_key=True)
    provider = models.ForeignKey(Provider, on_delete=models.CASCADE, related_name="trips")
    # A digest of its cookie.
    browser = models.CharField(max_length=64)
    nonce = models.CharField(max_length=64)
    verifier = models.CharField(max_length=128)
    return_address = models.CharField(max_length=500)
    # Where to go afterwards, and the code of the class at whose door it began.
    onward = models.CharField(max_length=600, blank=True)
    class_code = models.CharField(max_length=30, blank=True)
    is_for_linking = models.BooleanField(default=False)
    started_at = models.DateTimeField(auto_now_add=True, db_index=True)
    is_over = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"trip to provider {self.provider_id}"
