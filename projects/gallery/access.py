"""Who may see a class's gallery, and what is in it."""

from datetime import datetime

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from challenges.contexts import Context
from challenges.models import ChallengeVersion
from classrooms.models import Classroom
from common.errors import Rejection, or_not_found
from projects.models import ClosedGallery, Entry


def may_see_gallery(user: User, classroom: Classroom) -> bool:
    """The one door: lists, entries, pictures, runs, offers and remixes all ask here."""
    if teaches(user, classroom):
        return True
    is_enrolled = classroom.enrolments.filter(student=user).exists()
    return is_enrolled and not classroom.archived_at and is_switched_on(classroom)


def count_waiting(classroom: Classroom) -> int:
    """The entries that a teacher has yet to approve or decline."""
    return entries_in(classroom).filter(status=Entry.Status.WAITING).count()


def teaches(user: User, classroom: Classroom) -> bool:
    return user.can_teach and classroom.teachers.filter(id=user.id).exists()


def is_switched_on(classroom: Classroom) -> bool:
    return not ClosedGallery.objects.filter(classroom=classroom).exists()


def classes_of(student: User) -> QuerySet[Classroom]:
    return Classroom.objects.filter(id__in=student.enrolments.values("classroom")).order_by("id")


def galleries_of(student: User) -> list[Classroom]:
    return [each for each in classes_of(student) if may_see_gallery(student, each)]


def entries() -> QuerySet[Entry]:
    """Newest first. Those of a student who has left the class are out of sight."""
    rows = Entry.objects.filter(enrolment__left_at=None).order_by("-id")
    related = rows.select_related("enrolment__classroom", "challenge__current")
    return related.defer("picture", "challenge__current__document_text")


def entries_in(classroom: Classroom) -> QuerySet[Entry]:
    return entries().filter(enrolment__classroom=classroom)


def may_see_entry(user: User, entry: Entry) -> bool:
    classroom = entry.enrolment.classroom
    return may_see_gallery(user, classroom) and (
        entry.status == Entry.Status.SHOWN
        or entry.enrolment.student_id == user.id
        or teaches(user, classroom)
    )


def find_entry(user: User, entry_id: int) -> Entry:
    entry = entries().filter(id=entry_id).first()
    return or_not_found(entry if entry and may_see_entry(user, entry) else None, no_entry())


def no_entry() -> str:
    return _("This project is not in the gallery now. It may have been withdrawn or replaced.")


class InGallery(Context):
    key = "gallery"

    def may_open(self, user: User | None, version: ChallengeVersion) -> bool:
        entry = entries().filter(challenge=version.challenge).first()
        return user is not None and entry is not None and may_see_entry(user, entry)

    def check_submission(self, user: User, arrived_at: datetime) -> None:
        raise Rejection("project", _("A project has no score."), status=409)
