"""Teachers who share a class also share the challenges that they make."""

from django.db.models import QuerySet

from accounts.models import User
from challenges.catalogue.entries import register_colleagues


@register_colleagues
def _co_teachers(teacher: User) -> QuerySet[User]:
    return User.objects.filter(taught_classes__teachers=teacher)
