from django.db import models

from common.prepared import prepared


class SiteSettings(models.Model):
    """What an administrator can switch. There is at most one row."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    open_sign_up = models.BooleanField(default=False)
    guest_hosting = models.BooleanField(default=True)

    def __str__(self) -> str:
        return "site settings"

    @classmethod
    def current(cls) -> "SiteSettings":
        return _settings.first() or cls()


_settings = prepared(lambda: SiteSettings.objects.all())
