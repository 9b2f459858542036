from celery import shared_task
from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.mail import send_mail
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from accounts.links import Purpose, issue_link
from accounts.models import OneTimeLink, SentForm, Throttle, User
from accounts.pruning import prune_visitors_and_guests
from accounts.throttles import FORGOTTEN_AFTER
from common import queues


@shared_task
def email_reset_link(user_id: str, language: str) -> None:
    teacher = User.objects.filter(id=user_id, is_active=True).first()
    if teacher is None:
        return
    link = settings.PUBLIC_URL + issue_link(Purpose.RESET, user=teacher)
    with translation.override(language):
        subject = _("Choose a new Rigroom password")
        advice = _("This link works once, within a day. If you did not ask for it, ignore it.")
    send_mail(subject, f"{link}\n\n{advice}\n", None, [teacher.email or ""])


@shared_task
def clear_expired() -> None:
    now = timezone.now()
    Session.objects.filter(expire_date__lt=now).delete()
    OneTimeLink.objects.filter(expires_at__lt=now).delete()
    SentForm.objects.filter(expires_at__lt=now).delete()
    Throttle.objects.filter(locked_until__lt=now - FORGOTTEN_AFTER).delete()
    prune_visitors_and_guests()


queues.run_every(15 * 60, clear_expired, queue=queues.BACKGROUND)
