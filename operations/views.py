"""Routes for whoever runs the server."""

from collections.abc import Iterator

from django.conf import settings
from django.db import DatabaseError, connection
from django.db.models import Count, Min
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from challenges.models import Attempt
from common import queues
from common.errors import NotFound
from common.storage import sqlite_lacks_room
from operations.health import DISK_FULL, troubles


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    """Redis is not asked: without it a process can still store work and answer."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except DatabaseError:
        return _verdict([DISK_FULL if sqlite_lacks_room() else "The database does not answer."])
    return _verdict([])


@require_safe
def readyz(request: HttpRequest) -> HttpResponse:
    return _verdict(troubles())


def _verdict(found: list[str]) -> HttpResponse:
    if not found:
        return JsonResponse({"status": "ok"})
    problems = [{"code": "not-ready", "message": message} for message in found]
    return JsonResponse({"errors": problems}, status=503)


@require_safe
def metrics(request: HttpRequest) -> HttpResponse:
    offered = request.headers.get("Authorization", "")
    token = settings.METRICS_TOKEN
    if not (token and constant_time_compare(offered, f"Bearer {token}")):
        raise NotFound
    return HttpResponse(generate_latest() + generate_latest(_Queues()), CONTENT_TYPE_LATEST)


class _Queues(Collector):
    """Read from the database, so that it is right even when the broker has lost messages."""

    def collect(self) -> Iterator[GaugeMetricFamily]:
        length = GaugeMetricFamily("rigroom_queue_length", "Unscored attempts", labels=["queue"])
        age = GaugeMetricFamily(
            "rigroom_queue_age_seconds", "Age of the oldest unscored attempt", labels=["queue"]
        )
        now = timezone.now()
        for queue in queues.BY_URGENCY:
            unscored = Attempt.objects.filter(status=Attempt.Status.QUEUED, queue=queue)
            found = unscored.aggregate(count=Count("id"), oldest=Min("submitted_at"))
            length.add_metric([queue], found["count"])
            age.add_metric([queue], (now - (found["oldest"] or now)).total_seconds())
        yield from (length, age)
