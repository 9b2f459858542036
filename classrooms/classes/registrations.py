"""What classes tell the rest of the site."""

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy, ngettext

from accounts.access import current_user
from accounts.models import Role, User
from accounts.personal_data import DataPart, register_data, register_rows
from classrooms.classes.records import describe_enrolment, places_of
from classrooms.tabs import register_tab
from common.navigation import Link, register_links

register_tab(10, gettext_lazy("Students"), "class-students")
register_tab(90, gettext_lazy("Settings"), "class-settings")

register_rows("enrolments", gettext_lazy("Places in classes"), places_of, describe_enrolment)


def _only_teacher(user: User) -> str | None:
    # Locked, or a colleague leaving at the same moment would leave a class with no teacher.
    classes = user.taught_classes.select_for_update(of=["self"]).order_by("id")
    alone = sum(not each.teachers.exclude(id=user.id).exists() for each in classes)
    message = ngettext(
        "They are the only teacher of {n} class. They must first add a co-teacher or delete it.",
        "They are the only teacher of {n} classes. They must first add co-teachers or delete them.",
        alone,
    )
    return message.format(n=alone) if alone else None


register_data(
    DataPart(
        name="classesTaught",
        label=gettext_lazy("Places as a teacher (the classes stay with their other teachers)"),
        count=lambda user: user.taught_classes.count(),
        export=lambda user: [{"name": each.name} for each in user.taught_classes.order_by("id")],
        erase=lambda user: user.taught_classes.clear(),
        obstacle=_only_teacher,
    )
)


@register_links
def _links(request: HttpRequest) -> list[Link]:
    user = current_user(request)
    if user and user.role == Role.STUDENT:
        return [Link(80, gettext("Join a class"), reverse("sign-in"))]
    return [Link(10, gettext("Classes"), reverse("class-list"))] if user and user.can_teach else []
