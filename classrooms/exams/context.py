"""A test as a place to work."""

from datetime import datetime
from uuid import UUID

from django.utils.translation import gettext as _

from accounts.models import User
from challenges.models import Attempt
from classrooms.assignments.context import AssignmentContext, find_assignment_context
from classrooms.exams.sittings import locked_sitting, submissions_used, was_handed_in
from classrooms.groups.arrangements import arrangement_of
from classrooms.models import Marking
from common.errors import Rejection


class ExamContext(AssignmentContext):
    def is_secret(self) -> bool:
        # Asked afresh, since a socket keeps its context for as long as it is open.
        return Marking.objects.filter(assignment=self.assignment, is_held=True).exists()

    def withholds_results(self, owner_id: UUID) -> bool:
        teachers = self.assignment.classroom.teachers
        return self.is_secret() and not teachers.filter(id=owner_id).exists()

    def has_aids(self, user: User | None) -> bool:
        return False

    def has_hints(self, user: User | None) -> bool:
        return False

    def asks_for_predictions(self) -> bool:
        return False

    def opens_failed_world(self) -> bool:
        return not self.is_secret()

    def check_submission(self, user: User, arrived_at: datetime) -> None:
        super().check_submission(user, arrived_at)
        if place := self._place_of(user):
            # Held to the end of the transaction, so that two tabs are counted one after the other.
            locked_sitting(self.assignment.exam, place)
            ends_at = arrangement_of(self.assignment, place).due_at
            if ends_at is None or arrived_at > ends_at:
                message = _("Too late: time was up before this program arrived.")
                raise Rejection("late", message, status=409)

    def after_submission(self, attempt: Attempt) -> None:
        """Only here is the program known. A refusal takes the stored attempt back."""
        if place := self._place_of(attempt.owner):
            sitting = locked_sitting(self.assignment.exam, place)
            if was_handed_in(sitting, attempt.version_id, attempt.program_text, but=attempt.id):
                message = _("You have already handed in this program. No submission was used.")
                raise Rejection("handed-in", message, status=409)
            if submissions_used(sitting, attempt.version_id) > sitting.exam.submission_limit:
                message = _("You have no submissions left for this challenge.")
                raise Rejection("no-submissions-left", message, status=409)
        super().after_submission(attempt)


def find_assignment_or_exam(identifier: str) -> AssignmentContext | None:
    context = find_assignment_context(identifier)
    is_exam = context is not None and hasattr(context.assignment, "exam")
    return ExamContext(context.assignment) if context and is_exam else context
