"""What classes tell the rest of the site."""

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy

from accounts.access import current_user
from accounts.models import Role
from accounts.personal_data import DataPart, register_data
from classrooms.classes.records import describe_enrolment
from classrooms.tabs import register_tab
from common.navigation import Link, register_links

register_tab(10, gettext_lazy("Students"), "class-students")
register_tab(90, gettext_lazy("Settings"), "class-settings")

register_data(
    DataPart(
        name="enrolments",
        label=gettext_lazy("Places in classes"),
        count=lambda user: user.enrolments.count(),
        export=lambda user: [describe_enrolment(row) for row in user.enrolments.all()],
        erase=lambda user: user.enrolments.all().delete(),
    )
)


@register_links
def _links(request: HttpRequest) -> list[Link]:
    user = current_user(request)
    if user and user.role == Role.STUDENT:
        return [Link(80, gettext("Join a class"), reverse("sign-in"))]
    return [Link(10, gettext("Classes"), reverse("class-list"))] if user and user.can_teach else []
