import re
from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from classrooms.models import Comment, Enrolment
from classrooms.wall.events import tell_home, tell_wall, tell_walls_of
from classrooms.wall.schemas import CommentView
from classrooms.wall.tiles import challenge_in_hand
from common.errors import Rejection

MAX_LENGTH = 500
LISTED = 50
# Control characters other than tab and line feed, and halves of a surrogate pair.
UNSTORABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff]")


@transaction.atomic
def leave_comment(author: User, enrolment: Enrolment, comment_id: UUID, text: str) -> None:
    """Sending an id again changes nothing."""
    text = UNSTORABLE.sub("", text).strip()
    if not text:
        raise Rejection("empty", _("Write something first."), status=422)
    if len(text) > MAX_LENGTH:
        message = _("A comment can be at most {n} characters.").format(n=MAX_LENGTH)
        raise Rejection("too-long", message, status=422)
    fields = {"enrolment": enrolment, "author": author, "text": text}
    comment, _created = Comment.objects.get_or_create(
        id=comment_id, defaults={**fields, "version": challenge_in_hand(enrolment)}
    )
    if (comment.enrolment_id, comment.author_id) != (enrolment.id, author.id):
        raise Rejection("id-taken", _("That comment id is already in use."), status=409)
    tell_wall(enrolment.classroom_id, enrolment.id)
    tell_home(enrolment.student_id)


def mark_read(student: User, comment_ids: list[UUID]) -> None:
    unread = Comment.objects.filter(enrolment__student=student, id__in=comment_ids, read_at=None)
    unread.update(read_at=timezone.now())
    tell_home(student.id)
    tell_walls_of(student.id)


def listed(comments: QuerySet[Comment], limit: int | None = LISTED) -> list[CommentView]:
    """Newest first."""
    return views_of(rows_of(comments)[:limit])


def rows_of(comments: QuerySet[Comment]) -> QuerySet[Comment, Any]:
    return comments.order_by("-created_at").values_list(
        "id", "text", "author__name", "version__title", "created_at", "read_at"
    )


def views_of(rows: Iterable[Any]) -> list[CommentView]:
    return [
        {
            "id": str(comment_id),
            "text": text,
            "author": author,
            "challenge": challenge,
            "createdAt": created_at.isoformat(),
            "isRead": read_at is not None,
        }
        for comment_id, text, author, challenge, created_at, read_at in rows
    ]
