from collections.abc import Callable
from typing import cast
from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from ninja import Field, Router, Schema

from accounts.access import require_teacher
from challenges.models import WorkspaceCopy
from classrooms.access import taught_enrolment
from classrooms.assignments.access import taught_assignment
from classrooms.assignments.work import workspaces_in
from classrooms.marking import reviewing
from classrooms.marking.schemas import MarkingSheet, PhraseList, ReviewView, ShownWork
from classrooms.marking.sheets import grade_of, phrases_of, review_view, sheet_of
from classrooms.marking.shown_work import shown_attempt, shown_copy
from classrooms.models import Assignment, Enrolment, Review
from common.errors import Rejection, or_not_found

SHEET = "/classes/{int:class_id}/feedback/{int:assignment_id}/{int:enrolment_id}"
HIGHEST_PLACE = 100_000

router = Router(tags=["feedback"])


class LevelIn(Schema):
    criterion: str
    level: str
    seen: str | None = Field(None, description="The level that this replaces, if any")


class RemarkIn(Schema):
    id: UUID = Field(description="The client's own, so that a retry is harmless")
    text: str
    attempt: UUID | None = None
    place: int | None = Field(
        None, ge=1, le=HIGHEST_PLACE, description="The number of a line or block of the attempt"
    )


class FinishIn(Schema):
    newest: UUID | None = Field(None, description="The newest attempt that the teacher has seen")


class PhraseIn(Schema):
    text: str


def _whose(
    request: HttpRequest, class_id: int, assignment_id: int, enrolment_id: int
) -> tuple[Assignment, Enrolment]:
    assignment = taught_assignment(request, class_id, assignment_id)
    return assignment, taught_enrolment(request, class_id, enrolment_id)


def _changed(
    request: HttpRequest, ids: tuple[int, int, int], change: Callable[[Review], None]
) -> ReviewView:
    whose = _whose(request, *ids)
    with reviewing.reviewing(*whose) as review:
        change(review)
    return review_view(grade_of(*whose), require_teacher(request))


@router.get(SHEET, response=MarkingSheet)
def read_marking_sheet(
    request: HttpRequest, class_id: int, assignment_id: int, enrolment_id: int
) -> MarkingSheet:
    """One student's review, with the history of their work."""
    grade = grade_of(*_whose(request, class_id, assignment_id, enrolment_id))
    return sheet_of(grade, require_teacher(request))


@router.get(f"{SHEET}/attempt/{{uuid:attempt_id}}", response=ShownWork)
def read_attempt_to_mark(
    request: HttpRequest, class_id: int, assignment_id: int, enrolment_id: int, attempt_id: UUID
) -> HttpResponse:
    attempts = reviewing.attempts_of(*_whose(request, class_id, assignment_id, enrolment_id))
    attempt = or_not_found(attempts.filter(id=attempt_id).first())
    return JsonResponse(shown_attempt(attempt, require_teacher(request)))


@router.get(f"{SHEET}/copy/{{int:copy_id}}", response=ShownWork)
def read_copy_to_mark(
    request: HttpRequest, class_id: int, assignment_id: int, enrolment_id: int, copy_id: int
) -> HttpResponse:
    assignment, enrolment = _whose(request, class_id, assignment_id, enrolment_id)
    saved = workspaces_in([assignment]).filter(owner_id=enrolment.student_id)
    copy = or_not_found(WorkspaceCopy.objects.filter(workspace__in=saved, id=copy_id).first())
    items = assignment.items.filter(version__challenge_id=copy.workspace.challenge_id)
    return JsonResponse(shown_copy(copy, or_not_found(items.first()).version))


@router.put(f"{SHEET}/level", response=ReviewView)
def choose_rubric_level(
    request: HttpRequest, class_id: int, assignment_id: int, enrolment_id: int, body: LevelIn
) -> ReviewView:
    """409 if someone else has chosen another level since `seen`."""
    return _changed(
        request,
        (class_id, assignment_id, enrolment_id),
        lambda review: reviewing.choose_level(
            review, body.criterion, body.level, body.seen, by=require_teacher(request)
        ),
    )


@router.post(f"{SHEET}/remarks", response=ReviewView)
def add_remark(
    request: HttpRequest, class_id: int, assignment_id: int, enrolment_id: int, body: RemarkIn
) -> ReviewView:
    teacher = require_teacher(request)

    def add(review: Review) -> None:
        if (body.attempt is None) != (body.place is None):
            raise Rejection("bad-pin", _("A pin needs an attempt and a place in it."), status=422)
        pin = (body.attempt, cast(int, body.place)) if body.attempt else None
        reviewing.add_remark(review, teacher, body.id, body.text, pin)
        reviewing.note_use(teacher, body.text)

    return _changed(request, (class_id, assignment_id, enrolment_id), add)


@router.delete(f"{SHEET}/remarks/{{uuid:remark_id}}", response=ReviewView)
def remove_remark(
    request: HttpRequest, class_id: int, assignment_id: int, enrolment_id: int, remark_id: UUID
) -> ReviewView:
    return _changed(
        request,
        (class_id, assignment_id, enrolment_id),
        lambda review: reviewing.remove_remark(review, require_teacher(request), remark_id),
    )


@router.put(f"{SHEET}/done", response=ReviewView)
def finish_marking(
    request: HttpRequest, class_id: int, assignment_id: int, enrolment_id: int, body: FinishIn
) -> ReviewView:
    """Takes the student out of the queue, and readies their feedback for release."""
    ids = (class_id, assignment_id, enrolment_id)
    return _changed(request, ids, lambda review: reviewing.finish(review, body.newest))


@router.post("/phrases", response=PhraseList)
def keep_phrase(request: HttpRequest, body: PhraseIn) -> PhraseList:
    """Adds to your own bank of comments, and returns it."""
    teacher = require_teacher(request)
    reviewing.keep_phrase(teacher, body.text)
    return {"items": phrases_of(teacher)}


@router.delete("/phrases/{int:phrase_id}", response=PhraseList)
def drop_phrase(request: HttpRequest, phrase_id: int) -> PhraseList:
    teacher = require_teacher(request)
    teacher.phrases.filter(id=phrase_id).delete()
    return {"items": phrases_of(teacher)}
