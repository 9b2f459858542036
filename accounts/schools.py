"""Which school someone is in. Visitors and guests are in none."""

from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID

from django.db.models import BigIntegerField, Case, Count, Q, QuerySet, When
from django.utils.translation import gettext as _

from accounts.models import Membership, Role, School, User
from common.errors import or_not_found

STAFF = (Role.TEACHER, Role.ADMIN)
_ADMINISTERS = Q(role=Role.ADMIN) | Q(membership__is_administrator=True)


class Size(NamedTuple):
    school: School
    # Those who can sign in.
    administrators: int
    # Its administrators too.
    teachers: int
    students: int


def default_school() -> School:
    return School.objects.get_or_create(is_default=True)[0]


def school_of(user: User) -> School:
    """Of someone who has an account."""
    return School.objects.filter(memberships__user=user).first() or default_school()


def school_called(text: str | None) -> School:
    """For a command line: by name or id, and the default school for None."""
    if text is None:
        return default_school()
    wanted = text.strip().casefold()
    found = (
        one for one in School.objects.all() if wanted in (str(one.pk), one.shown_name.casefold())
    )
    message = _("No school has the name or id “{text}”. See `rigroom school list`.")
    return or_not_found(next(found, None), message.format(text=text))


def add_members(school: School, users: Iterable[User], *, as_administrators: bool = False) -> None:
    """For accounts that are being made, in the same transaction. Nobody changes school."""
    Membership.objects.bulk_create(
        Membership(user=user, school=school, is_administrator=as_administrators) for user in users
    )


def people_of(school: School) -> QuerySet[User]:
    belongs = Q(membership__school=school)
    if school.is_default:
        belongs |= Q(membership=None, role__in=[Role.STUDENT, *STAFF])
    return User.objects.filter(belongs)


def staff_of(school: School) -> QuerySet[User]:
    return people_of(school).filter(role__in=STAFF)


def administrators_of(school: School) -> QuerySet[User]:
    """The server's administrators also run the school that they are in, and no other."""
    return staff_of(school).filter(_ADMINISTERS)


def is_school_admin(user: User) -> bool:
    if user.role != Role.TEACHER:
        return user.role == Role.ADMIN
    return Membership.objects.filter(user=user, is_administrator=True).exists()


def of_another_school(user_id: UUID, other_id: UUID | None) -> QuerySet[User]:
    """The first, if both have accounts and their schools differ. It suits an `Exists`."""
    # The default school is 0, with or without a membership.
    key = Case(
        When(membership__school__is_default=False, then="membership__school"),
        default=0,
        output_field=BigIntegerField(),
    )
    accounts = User.objects.filter(role__in=[Role.STUDENT, *STAFF]).annotate(school_key=key)
    theirs = accounts.filter(Q(id=other_id)).values("school_key")
    return accounts.filter(Q(school_key__lt=theirs) | Q(school_key__gt=theirs), id=user_id)


def sizes_of_schools() -> list[Size]:
    default_school()
    counts = {
        "administrators": Count("id", filter=_ADMINISTERS & Q(is_active=True)),
        "teachers": Count("id", filter=Q(role__in=STAFF)),
        "students": Count("id", filter=Q(role=Role.STUDENT)),
    }
    schools = School.objects.order_by("-is_default", "name")
    return [Size(school, **people_of(school).aggregate(**counts)) for school in schools]


def has_several_schools() -> bool:
    """Until it has, no page speaks of schools."""
    return School.objects.filter(is_default=False).exists()
