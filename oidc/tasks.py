from celery import shared_task
from django.utils import timezone

from common import queues
from oidc.models import Trip
from oidc.trips import KEPT_FOR


@shared_task
def clear_old_trips() -> None:
    Trip.objects.filter(started_at__lt=timezone.now() - KEPT_FOR).delete()


queues.run_every(15 * 60, clear_old_trips, queue=queues.BACKGROUND)
