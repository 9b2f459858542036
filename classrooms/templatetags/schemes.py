from datetime import date, datetime
from zoneinfo import ZoneInfo

from django import template
from django.utils import dateformat
from django.utils.translation import gettext as _

from classrooms.models import Classroom

register = template.Library()


@register.filter
def day(value: date) -> str:
    # Translators: a Django date format.
    return dateformat.format(value, _("D j M Y"))


@register.filter
def day_in(moment: datetime, classroom: Classroom) -> str:
    return day(moment.astimezone(ZoneInfo(classroom.time_zone)).date())
