from datetime import datetime

from django.http import HttpRequest
from django.utils import timezone


def arrival_of(request: HttpRequest) -> datetime:
    """When the request's body was complete, as stamped at the ASGI edge."""
    stamp: datetime | None = getattr(request, "scope", {}).get("arrived_at")
    return stamp or timezone.now()
