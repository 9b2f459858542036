"""Who needs help, by the wall's rules, in any number of classes at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import OuterRef, Subquery
from django.utils import timezone

from classrooms.models import Activity, Classroom, Enrolment, Pause, Presence
from classrooms.wall.hands import hands_up
from classrooms.wall.schemas import Stuck
from classrooms.wall.stuck import why_stuck

# Someone who stopped while stuck is remembered until about their next lesson.
REMEMBERED = timedelta(days=7)


@dataclass(frozen=True)
class Need:
    enrolment: Enrolment
    has_hand_up: bool
    # Both or neither.
    stuck: Stuck | None
    activity: Activity | None
    # False for someone who stopped while stuck.
    is_now: bool


def needs_in(classrooms: Sequence[Classroom]) -> list[Need]:
    """Raised hands in their order, then who is stuck now, then who stopped so. Three queries."""
    now = timezone.now()
    here = Presence.objects.filter(expires_at__gt=now)
    open_now = here.filter(student=OuterRef("student"), activity__enrolment=OuterRef("pk"))
    recent = Activity.objects.filter(enrolment=OuterRef("pk"), used_at__gt=now - REMEMBERED)
    places = Enrolment.objects.filter(classroom__in=classrooms).annotate(
        raised_at=Subquery(hands_up().filter(enrolment=OuterRef("pk")).values("raised_at")),
        opened=Subquery(open_now.order_by("-activity__used_at").values("activity")[:1]),
        last=Subquery(recent.order_by("-used_at", "-id").values("id")[:1]),
    )
    enrolments = list(places.select_related("student", "classroom").order_by("student__name"))
    current = {row.id: vars(row)["opened"] or vars(row)["last"] for row in enrolments}
    activities = (
        Activity.objects.filter(id__in=[each or 0 for each in current.values()])
        .select_related("version")
        .defer("program_text", "result", "version__document_text")
        .in_bulk()
    )
    pauses = dict(Pause.objects.filter(classroom__in=classrooms).values_list("classroom", "until"))
    needs = []
    for enrolment in enrolments:
        activity, is_open = activities.get(current[enrolment.id]), bool(vars(enrolment)["opened"])
        stuck = why_stuck(activity, now, pauses.get(enrolment.classroom_id)) if activity else None
        has_hand_up = vars(enrolment)["raised_at"] is not None
        # Time away from a challenge is not time without progress.
        if stuck and not is_open and (has_hand_up or stuck["rule"] == "minutes"):
            stuck = None
        if stuck or has_hand_up:
            about = activity if stuck else None
            needs.append(Need(enrolment, has_hand_up, stuck, about, is_open or has_hand_up))
    return sorted(
        needs, key=lambda need: (vars(need.enrolment)["raised_at"] or now, not need.is_now)
    )
