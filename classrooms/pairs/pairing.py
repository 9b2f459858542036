"""Starting and ending a pair."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.cards import check_secret
from accounts.names import short_name, sort_key
from classrooms.groups.arrangements import arrangement_of
from classrooms.models import Assignment, Classroom, Enrolment, Pair, PairMember
from classrooms.pairs.reading import members_at, why_no_pairs
from classrooms.pairs.sharing import keep_earlier_work
from classrooms.wall.events import tell_wall
from common.errors import NotFound, Rejection, or_not_found

# A double lesson.
LASTS = timedelta(minutes=90)
TURN = timedelta(minutes=5)
MOST_MEMBERS = 3


def confirm_partner(host: Enrolment, picked_id: int, secret: str) -> Enrolment:
    """Spends a guess as signing in does, so call it outside any transaction."""
    others = list(host.classroom.enrolments.exclude(id=host.id).select_related("student"))
    picked = next((row.student for row in others if row.id == picked_id), None)
    if picked is None:
        raise NotFound(_("There is no such student in this class."))
    shown = sort_key(short_name(picked))
    alike = {row.student: row for row in others if sort_key(short_name(row.student)) == shown}
    return alike[check_secret(picked, secret, list(alike))]


def require_pairs(assignment: Assignment) -> None:
    if reason := why_no_pairs(assignment):
        raise Rejection("no-pairs", reason, status=409)


@transaction.atomic
def join(assignment: Assignment, host: Enrolment, partner: Enrolment) -> None:
    """Ends any other pair that either is in. Harmless to repeat."""
    # The lock that a teacher's switch takes, so that what is read next is the latest.
    Classroom.objects.select_for_update(no_key=True).filter(id=host.classroom_id).first()
    latest = Assignment.objects.filter(id=assignment.id).first()
    require_pairs(or_not_found(latest, _("There is no such assignment.")))
    if not arrangement_of(assignment, partner).is_given:
        message = _("{name} has different work to do.").format(name=short_name(partner.student))
        raise Rejection("different-work", message, status=409)
    now = timezone.now()
    hosting = members_at(now).filter(enrolment=host, is_host=True, pair__assignment=assignment)
    pair = Pair.objects.filter(members__in=hosting).first()
    if pair is None:
        pair = assignment.pairs.create(started_at=now, ends_at=now + LASTS)
        pair.members.create(enrolment=host, joined_at=now, is_host=True)
        for workspace in host.student.workspaces.filter(context=assignment.context_key):
            keep_earlier_work(workspace)
    if pair.members.exclude(enrolment=partner).count() >= MOST_MEMBERS:
        raise Rejection("pair-full", _("At most three can work at one computer."), status=409)
    students = [host.student_id, partner.student_id]
    end_pairs_of(PairMember.objects.filter(enrolment__student__in=students).exclude(pair=pair))
    pair.members.get_or_create(enrolment=partner, defaults={"joined_at": now})
    tell_wall(host.classroom_id)


def end_pairs_of(members: QuerySet[PairMember]) -> None:
    now = timezone.now()
    going_on = members.filter(pair__ends_at__gt=now)
    if classes := dict(going_on.values_list("pair", "enrolment__classroom")):
        Pair.objects.filter(id__in=classes, ends_at__gt=now).update(ends_at=now)
        for class_id in set(classes.values()):
            tell_wall(class_id)
