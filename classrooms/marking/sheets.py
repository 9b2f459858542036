"""What a teacher has before them while marking."""

from dataclasses import replace
from datetime import datetime
from uuid import UUID

from django.db.models import Count, Max, Q
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from challenges.models import WorkspaceCopy
from challenges.templatetags.scores import score
from classrooms.assignments.work import attempts_in, workspaces_in
from classrooms.classes.students import enrolments_by_name
from classrooms.gradebook.grades import Grade, Gradebook, Mark, Try
from classrooms.groups.arrangements import Arrangements
from classrooms.marking.holding import is_withheld
from classrooms.marking.queue import is_waiting
from classrooms.marking.schemas import (
    ChallengeHistory,
    HistoryStep,
    MarkingSheet,
    MarkingState,
    PhraseView,
    QueueEntry,
    RemarkView,
    ReviewView,
)
from classrooms.marking.sums import explain_grade
from classrooms.models import Assignment, Enrolment, Remark, Review
from classrooms.pairs.reading import made_with
from classrooms.templatetags.grades import class_time, few_names


def queue_of(assignment: Assignment) -> list[QueueEntry]:
    latest = dict(attempts_in([assignment]).values_list("owner_id").annotate(Max("submitted_at")))
    drafts = Count("remarks", filter=Q(remarks__is_released=False))
    reviews = {row.enrolment_id: row for row in assignment.reviews.annotate(drafts=drafts)}
    settled = set(assignment.overrides.values_list("enrolment_id", flat=True))
    entries: list[QueueEntry] = []
    enrolments = enrolments_by_name(assignment.classroom)
    arrangements = Arrangements([assignment], enrolments)
    for row in enrolments:
        if not (row.student_id in latest or arrangements.of(assignment, row).is_given):
            continue
        review = reviews.get(row.id)
        has_drafts, submitted_at = bool(review and review.drafts), latest.get(row.student_id)
        state = _state(assignment, review, has_drafts, submitted_at, row.id in settled)
        entries.append({"id": row.id, "name": row.student.name, "state": state})
    return entries


def _state(
    assignment: Assignment,
    review: Review | None,
    has_drafts: bool,
    submitted_at: datetime | None,
    is_settled: bool,
) -> MarkingState:
    until = review.marked_until if review else None
    is_news = has_drafts or (review is not None and review.levels != review.released_levels)
    waits = not is_settled and is_waiting(assignment, submitted_at, until)
    if until:
        return "again" if waits else "marked" if is_news or is_withheld(assignment) else "released"
    if is_news:
        return "begun"
    return "waiting" if waits else "unmarked" if submitted_at else "nothing"


def grade_of(assignment: Assignment, enrolment: Enrolment) -> Grade:
    return Gradebook([assignment], [enrolment]).grade(assignment, enrolment)


def review_view(grade: Grade, teacher: User) -> ReviewView:
    review = grade.assignment.reviews.filter(enrolment=grade.enrolment).first()
    remarks = list(review.remarks.select_related("author")) if review else []
    has_drafts, newest = any(not one.is_released for one in remarks), _newest(grade)
    submitted_at = newest.submitted_at if newest else None
    levels = review.levels if review else {}
    return {
        "state": _state(grade.assignment, review, has_drafts, submitted_at, bool(grade.override)),
        "levels": levels,
        "remarks": [remark_view(one, teacher) for one in remarks],
        "sum": explain_grade(replace(grade, levels=levels)),
    }


def remark_view(remark: Remark, reader: User) -> RemarkView:
    return {
        "id": str(remark.id),
        "text": remark.text,
        "author": remark.author.name,
        "isMine": remark.author_id == reader.id,
        "isReleased": remark.is_released,
        "attempt": str(remark.attempt_id) if remark.attempt_id else None,
        "line": remark.line,
        "block": remark.block,
    }


def phrases_of(teacher: User) -> list[PhraseView]:
    return [{"id": row.id, "text": row.text} for row in teacher.phrases.order_by("-used_at")]


def sheet_of(grade: Grade, teacher: User) -> MarkingSheet:
    saved = workspaces_in([grade.assignment]).filter(owner_id=grade.enrolment.student_id)
    copies = WorkspaceCopy.objects.filter(workspace__in=saved)
    rows = list(copies.values_list("workspace__challenge_id", "id", "saved_at", "block_count"))
    newest = _newest(grade)
    partners = made_with(one.id for mark in grade.marks for one in mark.tries)
    return {
        "review": review_view(grade, teacher),
        "challenges": [
            _history(
                mark,
                [row[1:] for row in rows if row[0] == mark.item.version.challenge_id],
                partners,
            )
            for mark in grade.marks
        ],
        "newestAttempt": str(newest.id) if newest else None,
    }


def _newest(grade: Grade) -> Try | None:
    tries = (one for mark in grade.marks for one in mark.tries)
    return max(tries, key=lambda one: one.submitted_at, default=None)


def _history(
    mark: Mark, copies: list[tuple[int, datetime, int]], partners: dict[UUID, list[str]]
) -> ChallengeHistory:
    assignment = mark.item.assignment
    moments: list[tuple[datetime, UUID | int, str]] = []
    for one in mark.tries:
        worth = score(one.worth(assignment.measure), assignment.pass_mark)
        words = _("Submitted: {mark}").format(mark=worth) if worth else _("Submitted: no mark")
        late = f" · {_('Late')}" if mark.came_late(one) else ""
        if names := partners.get(one.id):
            words += " · " + _("In a pair with %(names)s") % {"names": few_names(names)}
        moments.append((one.submitted_at, one.id, words + late))
    for copy_id, saved_at, size in copies:
        words = ngettext("Saved: {count} block", "Saved: {count} blocks", size).format(count=size)
        moments.append((saved_at, copy_id, words))
    steps: list[HistoryStep] = [
        {
            "kind": "attempt" if isinstance(step_id, UUID) else "copy",
            "id": str(step_id),
            "when": class_time(moment, assignment.classroom),
            "words": words,
            "counts": mark.best is not None and mark.best.id == step_id,
        }
        for moment, step_id, words in sorted(moments, key=lambda row: row[0], reverse=True)
    ]
    return {"title": mark.item.version.shown_title, "steps": steps}
