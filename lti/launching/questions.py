"""What a first launch asks, where going straight in could make a second account or class."""

from django.db.models import QuerySet

from accounts.models import Role, User
from accounts.names import sort_key
from accounts.schools import people_of, staff_of
from classrooms.models import Classroom, Enrolment
from lti.launching.message import Message
from lti.models import Platform
from lti.roles import is_test_student


def may_have_account(
    platform: Platform, message: Message, here: User | None, *, is_teacher: bool
) -> bool:
    """A like name or address is a reason to ask, and never a proof."""
    if is_test_student(message.roles):
        return False
    known = platform.people.values("user")
    if not is_teacher:
        places = Enrolment.objects.filter(
            classroom__lms_course__platform=platform,
            classroom__lms_course__context_id=message.context_id,
        )
        return places.exclude(student__in=known).exists()
    others = staff_of(platform.school).filter(is_active=True).exclude(id__in=known)
    return any(
        other == here
        or other.email == message.email.lower()
        or _last_word(other.name) == _last_word(message.names.name)
        for other in others
    )


def may_join(platform: Platform, account: User, *, is_teacher: bool) -> bool:
    fits = account.can_teach if is_teacher else account.role == Role.STUDENT
    unknown = people_of(platform.school).exclude(id__in=platform.people.values("user"))
    return fits and unknown.filter(id=account.id).exists()


def free_classes(teacher: User) -> QuerySet[Classroom]:
    return teacher.taught_classes.filter(archived_at=None, lms_course=None).order_by("name", "id")


def _last_word(name: str) -> str:
    return sort_key(name).rpartition(" ")[2]
