from celery import shared_task
from django.conf import settings
from django.core.mail import send_mail
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.links import Purpose, issue_link
from accounts.models import User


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
