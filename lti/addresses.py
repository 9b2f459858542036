"""Our own addresses, as an LMS must be told them."""

from dataclasses import dataclass
from typing import Self

from django.conf import settings
from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import reverse


@dataclass(frozen=True)
class Tool:
    # With no slash at the end.
    origin: str

    @classmethod
    def of(cls, request: HttpRequest) -> Self:
        return cls(settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}")

    @property
    def login_url(self) -> str:
        return self.origin + reverse("lti-login")

    @property
    def launch_url(self) -> str:
        return self.origin + reverse("lti-launch")

    @property
    def jwks_url(self) -> str:
        return self.origin + reverse("lti-jwks")

    @property
    def logo_url(self) -> str:
        return self.origin + static("logo.svg")

    def registration_url(self, secret: str) -> str:
        return self.origin + reverse("lti-register", args=[secret])
