"""Making one account of two that belong to the same student."""

from django.db import transaction
from django.db.models import Max
from django.utils.translation import gettext as _

from accounts import audit
from accounts.models import Card, Role, User
from accounts.schools import school_of
from accounts.sockets import end_sockets_of, renew_sockets_of
from challenges.models import Workspace, WorkspaceCopy
from challenges.workspaces.history import keep_copy, thin
from challenges.workspaces.saving import store_revision
from classrooms.assignments.work import workspaces_in
from classrooms.classes.records import places_of
from classrooms.exams.confinement import exams_being_sat
from classrooms.models import (
    CarriedGrade,
    Classroom,
    Enrolment,
    Extension,
    JoinRequest,
    Override,
    Review,
    Sitting,
)
from classrooms.newcomers.rows import absorb, twins_of
from classrooms.newcomers.ways_in import are_two_people, ways_in_of
from classrooms.signals import student_left, students_changed, students_merging
from common.errors import Rejection


@transaction.atomic
def merge_students(newcomer: User, student: User, *, by: User | None) -> User:
    """Returns the one account that is left, with the work, classes and sign-ins of both.

    It has the name and the card of `student`, and their marks where both have one. It has the id of
    whichever signed in last, so that a lesson goes on undisturbed. There is no way back.
    """
    both = User.objects.filter(id__in=[newcomer.id, student.id]).order_by("id")
    locked = {user.id: user for user in both.select_for_update()}
    if len(locked) < 2:
        raise Rejection("stale", _("One of these accounts has changed. Look again."), status=409)
    newcomer, student = locked[newcomer.id], locked[student.id]
    if reason := obstacle_to_merging(newcomer, student):
        raise Rejection("cannot-merge", reason, status=409)
    kept, gone = (newcomer, student) if _came_later(newcomer, student) else (student, newcomer)
    students_merging.send(User, kept=kept, gone=gone)
    for place, other in _shared_places(newcomer, student):
        _merge_places(place, other)
    _merge_workspaces(kept, gone)
    if Card.objects.filter(student=student).exists():
        Card.objects.filter(student=newcomer).delete()
    absorb(kept, gone)
    names = ["name", "given_name", "family_name"]
    for name in names:
        setattr(kept, name, getattr(student, name))
    kept.save(update_fields=names)
    audit.record(audit.Action.ACCOUNTS_MERGED, by=kept if by == gone else by, about=kept)
    end_sockets_of(gone.id)
    gone.delete()
    classes = list(Classroom.objects.filter(enrolments__student=kept))
    JoinRequest.objects.filter(
        student=kept, classroom__in=kept.enrolments.values("classroom")
    ).delete()
    for classroom in classes:
        students_changed.send(Classroom, classroom=classroom)
    renew_sockets_of(kept.id)
    return kept


def obstacle_to_merging(newcomer: User, student: User) -> str:
    if {newcomer.role, student.role} != {Role.STUDENT} or school_of(newcomer) != school_of(student):
        return _("Only two students of one school can be matched.")
    ways = ways_in_of([newcomer.id, student.id])
    if are_two_people(ways[newcomer.id], ways[student.id]):
        message = _("{name} already signs in with another school account.")
        return message.format(name=student.name)
    if sitter := next((user for user in (student, newcomer) if exams_being_sat(user.id)), None):
        message = _("{name} is sitting a test. Match the accounts when it is over.")
        return message.format(name=sitter.name)
    return ""


def clashes_between(newcomer: User, student: User) -> list[tuple[int, str]]:
    """The class and the title of each assignment where both have marks, or a time, of their own."""
    assignments = {
        row.exam.assignment if isinstance(row, Sitting) else row.assignment
        for place, other in _shared_places(newcomer, student)
        for row, _twin in twins_of(place, other)
        if isinstance(row, CarriedGrade | Extension | Override | Review | Sitting)
    }
    return sorted((each.classroom_id, each.title) for each in assignments)


def _came_later(first: User, second: User) -> bool:
    if first.last_login and second.last_login:
        return first.last_login > second.last_login
    return first.last_login is not None


def _shared_places(newcomer: User, student: User) -> list[tuple[Enrolment, Enrolment]]:
    theirs = {place.classroom_id: place for place in places_of(newcomer)}
    return [
        (row, theirs[row.classroom_id]) for row in places_of(student) if row.classroom_id in theirs
    ]


def _merge_places(place: Enrolment, other: Enrolment) -> None:
    # Ends the pairs and the raised hand that open pages know by this enrolment.
    student_left.send(Enrolment, enrolment=other)
    absorb(place, other)
    place.ids = other.ids | place.ids
    place.left_at = place.left_at and other.left_at
    # The seat decides which variants are shown, and so which blocks.
    if other.seat is not None and (place.seat is None or _worked_last(other, place)):
        place.seat = other.seat
    other.delete()
    place.save(update_fields=["ids", "left_at", "seat"])


def _worked_last(first: Enrolment, second: Enrolment) -> bool:
    saved = workspaces_in(first.classroom.assignments.filter(has_own_variants=True))
    own, other = (
        saved.filter(owner=place.student_id).aggregate(at=Max("saved_at"))["at"]
        for place in (first, second)
    )
    return bool(own and (other is None or own > other))


def _merge_workspaces(kept: User, gone: User) -> None:
    """Where both have blocks, the later stay in front and the others become a copy."""
    places = kept.workspaces.select_for_update().values_list("context", "challenge", "id")
    own_ids = {(context, challenge): own_id for context, challenge, own_id in places}
    for other in gone.workspaces.select_for_update():
        if (own_id := own_ids.get((other.context, other.challenge_id))) is None:
            continue
        own = Workspace.objects.get(id=own_id)
        other.copies.update(workspace=own)
        if other.blocks_text not in ("", own.blocks_text):
            is_later = not own.blocks_text or other.saved_at > own.saved_at
            if (behind := own if is_later else other).blocks_text:
                keep_copy(own, behind, WorkspaceCopy.Kind.NAMED, _("From your other account"))
            if is_later:
                own.blocks_text, own.block_count = other.blocks_text, other.block_count
                own.program_text, own.writer, own.sequence = other.program_text, None, 0
                store_revision(own, other.edited_at)
        thin(own)
        other.delete()
