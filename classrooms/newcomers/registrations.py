"""What newcomers tell the rest of the site."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Any
from uuid import UUID

from django.dispatch import receiver
from django.urls import reverse
from django.utils.translation import gettext_lazy, ngettext

from accounts.models import Identity, User
from accounts.personal_data import register_rows
from classrooms.class_data import ClassPart, register_class_data
from classrooms.models import Classroom, JoinRequest
from classrooms.newcomers.ways_in import WayIn, register_ways_in
from classrooms.signals import students_merging
from classrooms.today.waiting import Waiting, register_waiting

LABEL = gettext_lazy("Requests to join a class")


def _export(request: JoinRequest) -> dict[str, Any]:
    return {"class": request.classroom.name, "askedAt": request.asked_at.isoformat()}


register_rows("joinRequests", LABEL, lambda user: user.join_requests.order_by("id"), _export)
register_class_data(
    ClassPart(
        "joinRequests",
        LABEL,
        lambda classroom: classroom.join_requests.order_by("id"),
        _export,
        student_field="student",
    )
)


@register_waiting
def _at_the_door(classrooms: Sequence[Classroom]) -> Iterator[Waiting]:
    asked = JoinRequest.objects.filter(classroom__in=classrooms)
    counts = Counter(asked.values_list("classroom", flat=True))
    for classroom in classrooms:
        if count := counts[classroom.id]:
            amount = ngettext("%(count)d waiting", "%(count)d waiting", count) % {"count": count}
            url = reverse("match-newcomers", args=[classroom.id])
            yield Waiting(classroom, str(LABEL), amount, url)


@receiver(students_merging)
def _no_longer_new(kept: User, gone: User, **signal: Any) -> None:
    Identity.objects.filter(user__in=[kept, gone]).update(is_newcomer=False)


@register_ways_in
def _identities(student_ids: Collection[UUID]) -> Iterator[WayIn]:
    for each in Identity.objects.filter(user__in=student_ids).order_by("id"):
        yield WayIn(each.user_id, each.issuer, each.label, each.is_newcomer)
