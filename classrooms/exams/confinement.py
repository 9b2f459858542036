"""While a student's clock runs, the test is all that there is for them.

Routes are shut unless they are listed here, so a new feature gives nothing away by being forgotten.
"""

import re
from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.access import current_user
from accounts.models import Role, User
from classrooms.groups.arrangements import Arrangements
from classrooms.models import Enrolment, Exam
from common.errors import Rejection
from common.prepared import prepared

COOKIE = "sitter"
COOKIE_AGE_S = 24 * 3600

FOR_ANYONE = re.compile(
    r"/(sign-in/.*|lti/(login|check|launch|arrive)/.*|sign-out/|language/|healthz|readyz|api/v1/me)"
)
# Each of these tells only of the test, or asks `require_free_for` about the place that it is for.
FOR_SITTERS = re.compile(
    r"""/my/
    | /assignments/\d+/[^/]+/(trail/)?
    | /challenges/[^/]+/\d+/goal\.svg
    | /api/v1/(desk|desk/workbench|live/desk/|comments/read|classes/\d+/hand)
    | /api/v1/(attempts/[^/]+|workspace-copies/\d+(/seen)?)
    | /api/v1/challenges/[^/]+
        (/(worlds/\d+|test|recording|playback|attempts|workspace(/copies|/set-aside)?))?
    """,
    re.VERBOSE,
)


class InTest(Rejection):
    def __init__(self) -> None:
        message = _("This is closed while your test is on. It opens again when your time is up.")
        super().__init__("in-test", message, status=403)


@prepared
def _places(student_id: UUID) -> QuerySet[Enrolment]:
    return Enrolment.objects.filter(student_id=student_id, classroom__archived_at=None)


@prepared
def _lately_started(student_id: UUID, now: datetime) -> QuerySet[Exam]:
    lately = Exam.objects.filter(over_by__gt=now, starts_at__lte=now).select_related("assignment")
    return lately.filter(assignment__classroom__in=_places.query(student_id).values("classroom"))


def exams_being_sat(student_id: UUID) -> list[Exam]:
    """One query, unless one of their classes has lately started a test."""
    exams = _lately_started.all(student_id, timezone.now())
    if not exams:
        return []
    by_class = {place.classroom_id: place for place in _places.all(student_id)}
    arrangements = Arrangements([exam.assignment for exam in exams], by_class.values())
    return [
        exam
        for exam in exams
        if (place := by_class.get(exam.assignment.classroom_id))
        and arrangements.of(exam.assignment, place).is_sitting
    ]


def require_free_for(user: User, context_key: str) -> None:
    if user.role == Role.STUDENT:
        keys = [exam.assignment.context_key for exam in exams_being_sat(user.id)]
        if keys and context_key not in keys:
            raise InTest


def require_open_route(request: HttpRequest) -> None:
    """Signing out is no way round it: the browser remembers whose test it has opened."""
    if FOR_ANYONE.fullmatch(request.path_info):
        return
    user = current_user(request)
    sitter = None
    if user is None or not user.has_account:
        remembered = request.get_signed_cookie(COOKIE, None)
        sitter = UUID(remembered) if remembered else None
    elif user.role == Role.STUDENT and not FOR_SITTERS.fullmatch(request.path_info):
        sitter = user.id
    if sitter and exams_being_sat(sitter):
        raise InTest


def remember_sitter(response: HttpResponse, student: User) -> HttpResponse:
    response.set_signed_cookie(
        COOKIE, str(student.id), max_age=COOKIE_AGE_S, httponly=True, samesite="Lax"
    )
    return response
