"""Housekeeping."""

from celery import shared_task
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import OneTimeLink, SentForm, Throttle
from accounts.pruning import prune_visitors_and_guests
from accounts.throttles import FORGOTTEN_AFTER
from classrooms.retention.sweeping import apply_retention
from common import queues


# Messages that wait in a broker through an upgrade carry this name.
@shared_task(name="accounts.tasks.clear_expired")
def clear_expired() -> None:
    now = timezone.now()
    Session.objects.filter(expire_date__lt=now).delete()
    OneTimeLink.objects.filter(expires_at__lt=now).delete()
    SentForm.objects.filter(expires_at__lt=now).delete()
    Throttle.objects.filter(locked_until__lt=now - FORGOTTEN_AFTER).delete()
    prune_visitors_and_guests()
    apply_retention()


queues.run_every(15 * 60, clear_expired, queue=queues.BACKGROUND)
