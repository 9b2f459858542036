from django.db import models
from django.utils.translation import gettext as _

from accounts.models.user import User


class School(models.Model):
    # Empty for the default school until someone names it.
    name = models.CharField(max_length=150, blank=True)
    # Holds whatever names no school, and so everything on a server that has only one.
    is_default = models.BooleanField(default=False)
    # Ask `accounts.sign_in_methods`, which knows when a switch does not apply.
    allows_cards = models.BooleanField(default=True)
    allows_passwords = models.BooleanField(default=True)
    allows_single_sign_on = models.BooleanField(default=True)
    # How long what is no longer in use is kept. Null keeps it until someone deletes it.
    retention_months = models.PositiveSmallIntegerField(null=True, blank=True)
    # Nothing is erased before this, so that a new period can be taken back.
    retention_starts_at = models.DateTimeField(null=True, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["is_default"],
                condition=models.Q(is_default=True),
                name="one_default_school",
            ),
            models.UniqueConstraint(
                fields=["name"], condition=~models.Q(name=""), name="one_school_per_name"
            ),
        ]

    def __str__(self) -> str:
        return self.name or f"school {self.pk}"

    @property
    def shown_name(self) -> str:
        return self.name or _("The first school")


class Membership(models.Model):
    """A person's one school. An account without a row is in the default school."""

    user = models.OneToOneField(
        User, on_delete=models.CASCADE, primary_key=True, related_name="membership"
    )
    school = models.ForeignKey(School, on_delete=models.PROTECT, related_name="memberships")
    is_administrator = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"membership of {self.user_id}"


class Identity(models.Model):
    """Who someone is to an outside service that signs them in."""

    issuer = models.CharField(max_length=500)
    subject = models.CharField(max_length=255)
    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="identities")
    # What the service last called this account, usually an address. It is shown, and never trusted.
    label = models.CharField(max_length=254, blank=True)
    # It made its own account, which may be the second of a student on a class list.
    is_newcomer = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["issuer", "subject"], name="one_person_per_identity")
        ]

    def __str__(self) -> str:
        return f"identity {self.pk}"
