"""What launching from an LMS tells the rest of the site."""

from celery import shared_task
from django.utils import timezone
from django.utils.translation import gettext_lazy

from accounts.models import School
from accounts.personal_data import register_rows
from accounts.school_sections import register_school_section
from accounts.sign_in_methods import register_linked_people, register_single_sign_on
from common import queues
from lti.launching import platform_keys  # noqa: F401 (a worker must know its task)
from lti.models import Invitation, Launch, Person, Platform
from lti.picking.views import PICKING_LIFE
from lti.setup.platforms import open_invitations
from lti.setup.views import section

register_school_section(20, section)

register_rows(
    "lmsAccounts",
    gettext_lazy("Links to accounts in an LMS"),
    lambda user: user.lms_people.select_related("platform"),
    lambda row: {"lms": row.platform.name, "issuer": row.platform.issuer, "subject": row.subject},
)


@register_single_sign_on
def _has_lms(school: School) -> bool:
    return Platform.objects.filter(school=school, is_active=True).exists()


register_linked_people(lambda: Person.objects.filter(platform__is_active=True).values("user"))


@shared_task
def clear_old_launches() -> None:
    Launch.objects.filter(created_at__lt=timezone.now() - PICKING_LIFE).delete()
    Invitation.objects.exclude(id__in=open_invitations()).delete()


queues.run_every(15 * 60, clear_old_launches, queue=queues.BACKGROUND)
