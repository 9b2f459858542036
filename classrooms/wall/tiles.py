"""Reading the wall, in a number of queries that does not depend on the class's size."""

from collections.abc import Collection
from datetime import datetime

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Subquery
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

import simulator
from challenges.models import Attempt, ChallengeVersion
from challenges.models.variant import base_of
from classrooms.gradebook.grades import best_try, tries_in
from classrooms.models import Activity, Enrolment, Pause, Presence, RaisedHand
from classrooms.pairs.reading import together_now
from classrooms.wall.hands import hands_up
from classrooms.wall.schemas import LatestRun, Tile, TileWork
from classrooms.wall.stuck import why_stuck


def read_wall(class_id: int, only: Collection[int] | None = None) -> tuple[dict[int, Tile], bool]:
    """The tiles by enrolment, all or `only` some, and whether the class is paused."""
    now = timezone.now()
    pause = Pause.objects.filter(classroom_id=class_id).first()
    enrolments = Enrolment.objects.filter(classroom_id=class_id)
    if only is not None:
        enrolments = enrolments.filter(id__in=only)
    rows = enrolments.annotate(
        is_here=Exists(Presence.objects.filter(student=OuterRef("student"), expires_at__gt=now)),
        raised_at=Subquery(hands_up().filter(enrolment=OuterRef("pk")).values("raised_at")),
        unread=Count("comments", filter=Q(comments__read_at=None)),
        current=Subquery(_current_first(now).filter(enrolment=OuterRef("pk")).values("id")[:1]),
    ).values("id", "student__name", "is_here", "raised_at", "unread", "current")
    works = _works([row["current"] for row in rows if row["current"]], now, pause)
    hands = _hands_elsewhere().filter(enrolment__in=enrolments)
    elsewhere = dict(hands.values_list("enrolment", "practising__title"))
    tiles: dict[int, Tile] = {
        row["id"]: {
            "id": row["id"],
            "name": row["student__name"],
            "isHere": row["is_here"],
            "handRaisedAt": row["raised_at"] and row["raised_at"].isoformat(),
            "handRaisedIn": _named(elsewhere[row["id"]]) if row["id"] in elsewhere else None,
            "unreadComments": row["unread"],
            "work": None if row["id"] in elsewhere else works.get(row["current"]),
        }
        for row in rows
    }
    _add_pairs(tiles, class_id, now)
    return tiles, pause is not None and pause.until > now


def _add_pairs(tiles: dict[int, Tile], class_id: int, now: datetime) -> None:
    """A partner is here while the pair's computer is."""
    pairs = together_now(class_id)
    hosts = [pair[0].enrolment.student_id for pair in pairs]
    present = Presence.objects.filter(student__in=hosts, expires_at__gt=now)
    here = set(present.values_list("student", flat=True))
    for host, pair in zip(hosts, pairs, strict=True):
        for member in pair:
            if tile := tiles.get(member.enrolment_id):
                tile["partners"] = [each.enrolment.student.name for each in pair if each != member]
                tile["isHere"] |= host in here


def current_activity(enrolment: Enrolment) -> Activity | None:
    if _hands_elsewhere().filter(enrolment=enrolment).exists():
        return None
    activities = _current_first(timezone.now()).filter(enrolment=enrolment)
    related = activities.select_related("assignment", "version__challenge")
    return related.defer("version__document_text").first()


def challenge_in_hand(enrolment: Enrolment) -> ChallengeVersion | None:
    """What a comment is about. Nothing, if the student is on some other page."""
    if hand := _hands_elsewhere().filter(enrolment=enrolment).first():
        return hand.practising
    activity = current_activity(enrolment)
    here = enrolment.student.presences.filter(expires_at__gt=timezone.now())
    if activity is None or (here.exists() and not here.filter(activity=activity).exists()):
        return None
    return activity.version


def _hands_elsewhere() -> QuerySet[RaisedHand]:
    """Raised outside the class's assignments, by students who have not used one since."""
    since = Activity.objects.filter(
        enrolment=OuterRef("enrolment"), used_at__gt=OuterRef("elsewhere_at")
    )
    return hands_up().filter(~Exists(since), elsewhere_at__isnull=False)


def _named(practised: str | None) -> str:
    if practised is None:
        return gettext("Outside this class's assignments")
    return gettext("Practice · %(challenge)s") % {"challenge": practised}


def _open_now(now: datetime) -> Exists:
    return Exists(Presence.objects.filter(activity=OuterRef("pk"), expires_at__gt=now))


def _current_first(now: datetime) -> QuerySet[Activity]:
    """A student's current challenge is an open one, and of those the last used."""
    return Activity.objects.alias(is_open=_open_now(now)).order_by("-is_open", "-used_at", "-id")


def _works(activity_ids: list[int], now: datetime, pause: Pause | None) -> dict[int, TileWork]:
    activities = (
        Activity.objects.filter(id__in=activity_ids)
        .annotate(is_open=_open_now(now), assigned=base_of())
        .select_related("assignment", "version", "enrolment")
        .defer("program_text", "version__document_text")
    )
    bests = _bests(list(activities))
    paused_until = pause.until if pause else None
    return {
        activity.id: {
            "assignment": activity.assignment.title,
            "challenge": activity.version.title,
            "isOpen": activity.is_open,
            "latest": _latest(activity),
            "best": bests.get(activity.id),
            "stuck": why_stuck(activity, now, paused_until) if activity.is_open else None,
        }
        for activity in activities
    }


def _bests(activities: list[Activity]) -> dict[int, float | None]:
    """By activity: the mark, as the gradebook has it."""
    attempts = Attempt.objects.filter(
        owner__in={each.enrolment.student_id for each in activities},
        context__in={each.assignment.context_key for each in activities},
        final_score__isnull=False,
    )
    tries = tries_in(attempts, [each.assignment for each in activities])
    bests = {}
    for activity in activities:
        assignment, assigned = activity.assignment, vars(activity)["assigned"]
        own = tries.get((assignment.context_key, activity.enrolment.student_id, assigned), ())
        best = best_try(own, assignment.measure)
        bests[activity.id] = best.worth(assignment.measure) if best else None
    return bests


def _latest(activity: Activity) -> LatestRun | None:
    if activity.result is None:
        return None
    address = [activity.enrolment.classroom_id, activity.id, activity.program_digest]
    refusal = simulator.translate(activity.result, gettext)["refusal"]
    latest: LatestRun = {
        "picture": reverse("wall-picture", args=address),
        "progress": activity.result["progress"],
        "refusal": refusal and refusal["message"],
    }
    if "worlds" in activity.result:
        latest["worlds"] = activity.result["worlds"]
    return latest
