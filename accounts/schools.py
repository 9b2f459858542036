"""Which school someone is in. Visitors and guests are in none."""

from collections.abc import Iterable

from django.db.models import Q, QuerySet

from accounts.models import Membership, Role, School, User

STAFF = (Role.TEACHER, Role.ADMIN)


def default_school() -> School:
    return School.objects.get_or_create(is_default=True)[0]


def school_of(user: User) -> School:
    """Of someone who has an account."""
    return School.objects.filter(memberships__user=user).first() or default_school()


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
    return staff_of(school).filter(Q(role=Role.ADMIN) | Q(membership__is_administrator=True))


def is_school_admin(user: User) -> bool:
    if user.role != Role.TEACHER:
        return user.role == Role.ADMIN
    return Membership.objects.filter(user=user, is_administrator=True).exists()


def has_several_schools() -> bool:
    """Until it has, no page speaks of schools."""
    return School.objects.filter(is_default=False).exists()
