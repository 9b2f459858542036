from django.db import models


class Platform(models.Model):
    """One registration of this server in an LMS. It serves one school."""

    school = models.ForeignKey("accounts.School", on_delete=models.CASCADE, related_name="+")
    name = models.CharField(max_length=100)
    issuer = models.CharField(max_length=255)
    client_id = models.CharField(max_length=255)
    auth_url = models.CharField(max_length=500)
    token_url = models.CharField(max_length=500)
    jwks_url = models.CharField(max_length=500)
    # What the token service wants as `aud`, where that is not its own address, as in Brightspace.
    audience = models.CharField(max_length=500, blank=True)
    # Where people open the LMS. On a hosted one, none of the addresses above says so.
    site_url = models.CharField(max_length=255, blank=True)
    # The origins that its signed launches have named as the LMS's own pages.
    seen_origins = models.JSONField(default=list, blank=True)
    # Only the command line sets it: loopback and private addresses may then be called.
    may_be_private = models.BooleanField(default=False)
    admits_assistants = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)
    # Its public keys, kept so that a launch needs no call to it.
    key_set = models.JSONField(default=list, blank=True)
    keys_asked_at = models.DateTimeField(null=True, blank=True)
    keys_fetched_at = models.DateTimeField(null=True, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["issuer", "client_id"], name="lti_registered_once")
        ]

    def __str__(self) -> str:
        return self.name


class Deployment(models.Model):
    """One installation of a registration, in an account or a course of the LMS."""

    platform = models.ForeignKey(Platform, on_delete=models.CASCADE, related_name="deployments")
    deployment_id = models.CharField(max_length=255)
    # False: a signed launch named it, and it waits for an administrator.
    is_accepted = models.BooleanField(default=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["platform", "deployment_id"], name="lti_deployed_once")
        ]

    def __str__(self) -> str:
        return self.deployment_id


class ToolKey(models.Model):
    """A key of ours. The newest signs, and a retired one stays published for a while."""

    private_pem = models.TextField()
    public_pem = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True)
    retired_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"key {self.pk}"
