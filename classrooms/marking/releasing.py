"""Showing students what their teachers have marked."""

from collections.abc import Callable

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.audit import Action
from accounts.models import User
from classrooms.assignments.work import attempts_in
from classrooms.audit import record_in
from classrooms.gradebook.changes import note_grades_changed
from classrooms.marking.holding import hold_marks, is_withheld
from classrooms.models import Assignment, Marking, Remark, Review
from classrooms.wall.events import tell_homes
from common.errors import Rejection

Obstacle = Callable[[Assignment], str | None]
_obstacles: list[Obstacle] = []


def register_release_obstacle(obstacle: Obstacle) -> Obstacle:
    """It says why an assignment's marks cannot be released yet, if so."""
    _obstacles.append(obstacle)
    return obstacle


def obstacle_to_release(assignment: Assignment) -> str | None:
    return next(filter(None, (obstacle(assignment) for obstacle in _obstacles)), None)


def unreleased(reviews: QuerySet[Review]) -> QuerySet[Review]:
    """Those that are marked, and hold something that their student has not been shown."""
    drafts = Remark.objects.filter(review=OuterRef("pk"), is_released=False)
    is_news = Exists(drafts) | ~Q(levels=F("released_levels"))
    return reviews.filter(is_news, marked_until__isnull=False)


@transaction.atomic
def release(assignment: Assignment, *, by: User | None = None) -> int:
    """Ends any hold, and shows those who are marked their feedback. Returns how many they are."""
    if reason := obstacle_to_release(assignment):
        raise Rejection("not-yet", reason, status=409)
    reviews, now = list(unreleased(assignment.reviews.all())), timezone.now()
    for review in reviews:
        review.released_levels, review.released_at, review.read_at = review.levels, now, None
    Review.objects.bulk_update(reviews, ["released_levels", "released_at", "read_at"])
    Remark.objects.filter(review__in=reviews).update(is_released=True)
    if reviews or is_withheld(assignment):
        record_in(assignment, Action.RELEASE, by=by)
    if is_withheld(assignment):
        # Before any work, a release is how a teacher says that they want no hold.
        was_held = attempts_in([assignment]).exists()
        Marking.objects.filter(assignment=assignment).update(was_held=was_held)
        hold_marks(assignment, False)
    note_grades_changed(assignment.classroom, assignment)
    tell_homes(assignment.classroom_id)
    return len(reviews)
