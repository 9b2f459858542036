"""A teacher's changes to a review. Each is harmless to repeat, and none erases another's."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.audit import Action
from accounts.models import User
from challenges.models import Attempt
from classrooms.audit import record_in
from classrooms.marking.holding import rubric_of
from classrooms.marking.rubrics import is_complete, shown_words
from classrooms.models import Assignment, Classroom, Enrolment, Remark, Review
from classrooms.wall.comments import UNSTORABLE
from classrooms.wall.events import tell_home
from common.errors import Forbidden, Rejection, or_not_found

MAX_LENGTH = 1000
MAX_REMARKS = 200
MAX_PHRASES = 200
BEFORE_ANY_WORK = datetime(2000, 1, 1, tzinfo=UTC)


@contextmanager
def reviewing(assignment: Assignment, enrolment: Enrolment) -> Iterator[Review]:
    """Under the class's lock, which a release and a change of rubric also take."""
    with transaction.atomic():
        locked = Classroom.objects.select_for_update(no_key=True)
        or_not_found(locked.filter(id=assignment.classroom_id).first())
        yield assignment.reviews.get_or_create(enrolment=enrolment)[0]


def attempts_of(assignment: Assignment, enrolment: Enrolment) -> QuerySet[Attempt]:
    return Attempt.objects.filter(context=assignment.context_key, owner_id=enrolment.student_id)


def choose_level(
    review: Review, criterion: str, level: str, seen: str | None, *, by: User | None = None
) -> None:
    """`seen` is the level that the teacher's page was showing."""
    rubric = rubric_of(review.assignment)
    levels = {one["key"]: one["name"] for one in rubric["levels"]} if rubric else {}
    criteria = {one["key"]: one["name"] for one in rubric["criteria"]} if rubric else {}
    if criterion not in criteria or level not in levels:
        message = _("The rubric has changed since you opened this page. Load the page again.")
        raise Rejection("rubric-changed", message, status=409)
    stored = review.levels.get(criterion)
    if stored in levels and stored not in (seen, level):
        message = _(
            "Someone else has just chosen “{level}” for “{criterion}”. Choose again to replace it."
        ).format(level=shown_words(levels[stored]), criterion=shown_words(criteria[criterion]))
        raise Rejection("level-changed", message, status=409)
    review.levels[criterion] = level
    review.save(update_fields=["levels"])
    if stored != level:
        old, new = (
            f"{shown_words(criteria[criterion])}: {shown_words(levels[key])}"
            if key in levels
            else ""
            for key in (stored, level)
        )
        student = review.enrolment.student
        record_in(
            review.assignment, Action.RUBRIC_MARKS, by=by, about=student, before=old, after=new
        )


def finish(review: Review, newest_seen: UUID | None) -> None:
    """Work handed in after the attempt that the teacher saw keeps the student in the queue."""
    rubric = rubric_of(review.assignment)
    if rubric and not is_complete(rubric, review.levels):
        raise Rejection("incomplete", _("Choose a level for every criterion first."), status=422)
    until = _attempt(review, newest_seen).submitted_at if newest_seen else BEFORE_ANY_WORK
    review.marked_until = max(until, review.marked_until or until)
    review.save(update_fields=["marked_until"])


def add_remark(
    review: Review, author: User, remark_id: UUID, text: str, pin: tuple[UUID, int] | None
) -> None:
    """A pin is an attempt, and the number of a line or a block in it."""
    if existing := Remark.objects.filter(id=remark_id).first():
        if (existing.review_id, existing.author_id) != (review.id, author.id):
            raise Rejection("id-taken", _("That comment id is already in use."), status=409)
        return
    if review.remarks.count() >= MAX_REMARKS:
        message = _("This work already has {n} comments.").format(n=MAX_REMARKS)
        raise Rejection("too-many", message, status=422)
    remark = Remark(id=remark_id, review=review, author=author, text=_checked(text))
    if pin:
        remark.attempt = _attempt(review, pin[0])
        if "python" in remark.attempt.program:
            remark.line = pin[1]
        else:
            remark.block = pin[1]
    remark.save(force_insert=True)


def remove_remark(review: Review, teacher: User, remark_id: UUID) -> None:
    """The student stops seeing it at once."""
    if remark := review.remarks.filter(id=remark_id).first():
        if remark.author_id != teacher.id:
            raise Forbidden(_("Only the teacher who wrote a comment can remove it."))
        remark.delete()
        tell_home(review.enrolment.student_id)


@transaction.atomic
def keep_phrase(teacher: User, text: str) -> None:
    text = _checked(text)
    User.objects.select_for_update(no_key=True).get(id=teacher.id)
    if teacher.phrases.filter(text=text).exists():
        return
    if teacher.phrases.count() >= MAX_PHRASES:
        message = _("Your bank holds {n} comments. Remove one first.").format(n=MAX_PHRASES)
        raise Rejection("too-many", message, status=422)
    teacher.phrases.create(text=text, used_at=timezone.now())


def note_use(teacher: User, text: str) -> None:
    teacher.phrases.filter(text=_checked(text)).update(used_at=timezone.now())


def _attempt(review: Review, attempt_id: UUID) -> Attempt:
    attempts = attempts_of(review.assignment, review.enrolment)
    return or_not_found(attempts.filter(id=attempt_id).first())


def _checked(text: str) -> str:
    text = UNSTORABLE.sub("", text).strip()
    if not text:
        raise Rejection("empty", _("Write something first."), status=422)
    if len(text) > MAX_LENGTH:
        message = _("A comment can be at most {n} characters.").format(n=MAX_LENGTH)
        raise Rejection("too-long", message, status=422)
    return text
