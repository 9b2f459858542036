"""An assignment as a place to work: who may open, watch and submit there."""

import re
from datetime import datetime
from typing import cast
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from challenges.catalogue.documents import loaded
from challenges.catalogue.entries import versions
from challenges.contexts import Context
from challenges.models import Attempt, ChallengeVersion
from challenges.schemas import MarkView
from challenges.variants.stock import made
from challenges.workbench.observers import WorkbenchObserver
from classrooms.assignments.signals import attempt_scored, attempt_submitted
from classrooms.assignments.variants import wanted_by
from classrooms.assignments.work import has_part_in
from classrooms.concepts import hints
from classrooms.groups.arrangements import arrangement_of
from classrooms.marking.holding import is_withheld
from classrooms.models import Assignment, AssignmentItem, Enrolment
from classrooms.pairs.sharing import partners_now, share_attempt
from classrooms.wall.activity import ClassObserver
from common.errors import NotFound, Rejection
from common.prepared import prepared
from simulator import Challenge, shown_score
from simulator.marks import explain_mark
from simulator.protocol import Problem, Result

# One spelling for each id, so that one assignment has one key.
ID = re.compile(r"[1-9][0-9]{0,17}")


@prepared
def _assignment(assignment_id: int) -> QuerySet[Assignment]:
    return Assignment.objects.select_related("classroom", "exam").filter(id=assignment_id)


@prepared
def _item(assignment_id: int, version_id: int) -> QuerySet[AssignmentItem]:
    return AssignmentItem.objects.filter(assignment=assignment_id, version=version_id)


@prepared
def _place(class_id: int, user_id: UUID) -> QuerySet[Enrolment]:
    return Enrolment.with_former.filter(classroom=class_id, student=user_id)


class AssignmentContext(Context):
    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.key = assignment.context_key
        self._challenges: dict[int, Challenge] = {}

    def may_open(self, user: User | None, version: ChallengeVersion) -> bool:
        if user is None or (base := self._assigned_as(version)) is None:
            return False
        place = self._place_of(user)
        if place is None:
            return self.is_taught_by(user)
        # Everyone may see the base, whose picture stands for the challenge.
        is_theirs = version == base or version == self._own_version(place, base)
        return is_theirs and self._is_open_to(place)

    def may_watch(self, viewer: User, owner: User) -> bool:
        return viewer.id == owner.id or (self.is_taught_by(viewer) and bool(self._place_of(owner)))

    def has_aids(self, user: User | None) -> bool:
        return self.assignment.has_aids

    def has_hints(self, user: User | None) -> bool:
        if place := user and self._place_of(user):
            return arrangement_of(self.assignment, place).has_hints
        return not self.assignment.hides_hints

    def note_hint(self, user: User, version: ChallengeVersion, hint: int | str) -> None:
        if (place := self._place_of(user)) and place.left_at is None:
            for reader in (place, *partners_now(user.id, self.key)):
                hints.note_hint(reader, self.assignment, version, hint)

    def opens_failed_world(self) -> bool:
        return True

    def shows_every_world(self, user: User) -> bool:
        return self.is_taught_by(user)

    def rank_of(self, attempt: Attempt) -> tuple[float, ...] | None:
        if self.assignment.measure != Assignment.Measure.GAIN:
            return super().rank_of(attempt)
        mark, _why = self._explained(attempt)
        return None if mark is None else (-mark,)

    def mark_of(self, attempt: Attempt) -> MarkView | None:
        if is_withheld(self.assignment) and not attempt.owner.can_teach:
            return None
        if self.assignment.measure != Assignment.Measure.GAIN:
            return None
        mark, why = self._explained(attempt)
        return {"value": mark and shown_score(mark, self.assignment.pass_mark), "why": why}

    def _explained(self, attempt: Attempt) -> tuple[float | None, Problem]:
        if attempt.version_id not in self._challenges:
            self._challenges[attempt.version_id] = loaded(versions().get(id=attempt.version_id))
        return explain_mark(self._challenges[attempt.version_id], cast(Result, attempt.result))

    def attend(self, user: User, version: ChallengeVersion) -> WorkbenchObserver:
        return ClassObserver(self.assignment, user, version)

    def check_submission(self, user: User, arrived_at: datetime) -> None:
        """Late work is taken, and marked when it is read."""
        if self.assignment.classroom.archived_at:
            message = _("This class has ended, so it takes no more work. You can still practise.")
            raise Rejection("archived", message, status=409)
        place = self._place_of(user)
        if place and place.left_at and place.left_at < arrived_at:
            message = _("You have left this class, so it takes no more work. Your blocks are kept.")
            raise Rejection("left-class", message, status=409)
        if not _assignment.exists(self.assignment.id):
            raise NotFound(_("There is no such assignment."))

    def after_submission(self, attempt: Attempt) -> None:
        if not self.is_set_for(attempt.owner, attempt.version):
            message = _("You have your own variant of this challenge. Reload the page to get it.")
            raise Rejection("own-variant", message, status=409)
        attempt_submitted.send(Assignment, assignment=self.assignment, attempt=attempt)

    def share(self, attempt: Attempt, pressed_at: datetime) -> None:
        share_attempt(self, attempt, pressed_at)

    def after_score(self, attempt: Attempt) -> None:
        attempt_scored.send(Assignment, assignment=self.assignment, attempt=attempt)

    def is_taught_by(self, user: User) -> bool:
        return self.assignment.classroom.teachers.filter(id=user.id).exists()

    def is_set_for(self, user: User, version: ChallengeVersion) -> bool:
        """False for the original of a challenge of which they have a variant."""
        place = self._place_of(user) if self.assignment.has_own_variants else None
        base = self._assigned_as(version) if place else None
        return not (place and base) or version == self._own_version(place, base)

    def _is_open_to(self, place: Enrolment) -> bool:
        arrangement = arrangement_of(self.assignment, place)
        is_theirs = arrangement.is_given or has_part_in(self.assignment, place)
        return is_theirs and arrangement.has_opened(self.assignment, place)

    def _assigned_as(self, version: ChallengeVersion) -> ChallengeVersion | None:
        """The version itself, or the one that it is a variant of, if that is in the assignment."""
        if _item.exists(self.assignment.id, version.id):
            return version
        if not self.assignment.has_own_variants:
            return None
        assigned = versions().filter(assignment_items__assignment=self.assignment)
        return assigned.filter(variants__version=version).first()

    def _own_version(self, place: Enrolment, base: ChallengeVersion) -> ChallengeVersion | None:
        return made(wanted_by(place, self.assignment, base))

    def _place_of(self, user: User) -> Enrolment | None:
        """Also of a student who has left, whose work here stays theirs and the class's to see."""
        return _place.first(self.assignment.classroom_id, user.id)


def find_assignment_context(identifier: str) -> AssignmentContext | None:
    if not ID.fullmatch(identifier):
        return None
    assignment = _assignment.first(int(identifier))
    if assignment is None or assignment.classroom.deleted_at:
        return None
    return AssignmentContext(assignment)
