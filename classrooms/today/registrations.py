"""What the Today page tells the rest of the site."""

from collections.abc import Iterator, Sequence

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext, ngettext

from accounts.access import current_user
from accounts.models import User
from accounts.sign_ins import register_home
from classrooms.marking.queue import waiting_to_be_marked
from classrooms.models import Classroom
from classrooms.today.waiting import Waiting, register_waiting
from common.navigation import Link, register_links


@register_links
def _links(request: HttpRequest) -> list[Link]:
    user = current_user(request)
    return [Link(5, gettext("Today"), reverse("today"))] if user and user.can_teach else []


@register_home
def _home(user: User) -> str | None:
    """Until a teacher has set some work, there is more to do on the list of classes."""
    if not user.can_teach:
        return None
    begun = user.taught_classes.filter(archived_at=None, assignments__isnull=False)
    return reverse("today") if begun.exists() else None


@register_waiting
def _to_mark(classrooms: Sequence[Classroom]) -> Iterator[Waiting]:
    for assignment, count in waiting_to_be_marked(classrooms).items():
        amount = ngettext("%(count)d to mark", "%(count)d to mark", count) % {"count": count}
        url = reverse("marking-queue", args=[assignment.classroom_id, assignment.id])
        yield Waiting(assignment.classroom, assignment.title, amount, url)
