from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from ninja import Field, Router, Schema

from accounts.access import require_user
from classrooms.classes.ordering import in_order
from classrooms.classes.students import enrolments_by_name, short_names_in
from classrooms.groups.arrangements import arrangement_of
from classrooms.models import Assignment, Enrolment, PairMember
from classrooms.pairs import pairing
from classrooms.pairs.reading import together_now
from classrooms.pairs.schemas import Pairing, PairView
from common.errors import NotFound

PAIR = "/assignments/{int:assignment_id}/pair"
MILLISECOND = timedelta(milliseconds=1)

router = Router(tags=["pairs"])


class PartnerIn(Schema):
    classmate: int
    secret: str = Field(max_length=30, description="From their card. It signs nobody in")


@router.get(PAIR, response=Pairing)
def read_pair(request: HttpRequest, assignment_id: int) -> Pairing:
    """Who you are working with, and who could join you."""
    return _pairing(*_place(request, assignment_id))


@router.post(PAIR, response=Pairing)
def add_partner(request: HttpRequest, assignment_id: int, body: PartnerIn) -> Pairing:
    """A wrong secret counts towards the same lock as at sign-in."""
    assignment, host = _place(request, assignment_id)
    pairing.require_pairs(assignment)
    pairing.join(assignment, host, pairing.confirm_partner(host, body.classmate, body.secret))
    return _pairing(assignment, host)


@router.delete(PAIR, response=Pairing)
def end_pair(request: HttpRequest, assignment_id: int) -> Pairing:
    """Any member may end it, for all."""
    assignment, enrolment = _place(request, assignment_id)
    pairing.end_pairs_of(enrolment.pairings.filter(pair__assignment=assignment))
    return _pairing(assignment, enrolment)


def _place(request: HttpRequest, assignment_id: int) -> tuple[Assignment, Enrolment]:
    student = require_user(request)
    assignment = Assignment.objects.select_related("classroom").filter(id=assignment_id).first()
    if assignment and assignment.is_open_at(timezone.now()):
        enrolment = assignment.classroom.enrolments.filter(student=student).first()
        if enrolment and arrangement_of(assignment, enrolment).is_given:
            return assignment, enrolment
    raise NotFound(_("There is no such assignment."))


def _pairing(assignment: Assignment, enrolment: Enrolment) -> Pairing:
    # Named and ordered as on the sign-in page.
    enrolments = in_order(enrolments_by_name(assignment.classroom), by_family_name=False)
    names = short_names_in(enrolments)
    members = next(
        (
            pair
            for pair in together_now(assignment.classroom_id)
            if pair[0].pair.assignment == assignment
            and any(member.enrolment == enrolment for member in pair)
        ),
        [],
    )
    taken = {enrolment.id, *(member.enrolment_id for member in members)}
    return {
        "pair": _view_of(members, enrolment, names) if members else None,
        "classmates": [
            {"id": row.id, "name": names[row.id]} for row in enrolments if row.id not in taken
        ],
        "lastsMinutes": pairing.LASTS // timedelta(minutes=1),
    }


def _view_of(members: list[PairMember], viewer: Enrolment, names: dict[int, str]) -> PairView:
    pair = members[0].pair
    return {
        "id": str(pair.id),
        "members": [{"id": row.enrolment_id, "name": names[row.enrolment_id]} for row in members],
        "isHost": members[0].enrolment == viewer,
        "isFull": len(members) >= pairing.MOST_MEMBERS,
        "ageMs": (timezone.now() - pair.started_at) // MILLISECOND,
        "turnMs": pairing.TURN // MILLISECOND,
    }
