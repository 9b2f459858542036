"""What is printed about each student. Assignments whose marks are held play no part in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from unicodedata import east_asian_width

from django.db.models.functions import Coalesce
from django.utils import timezone

from classrooms.gradebook.grades import Grade, Gradebook, Mark, with_items
from classrooms.models import Classroom, Enrolment, Report
from classrooms.practice.evidence import class_mastery, day_of
from classrooms.reports.languages import languages_used
from classrooms.reports.skills import Skill, skills_of

RECENT_ASSIGNMENTS = 6
# On the shorter of A4 and Letter: lines for skills and comment, those that the picture and grades
# take beside the skills, and Latin letters in a line.
LINES, PICTURE_LINES, LINE_WIDTH = 27, 22, 90


@dataclass(frozen=True)
class ReportPage:
    enrolment: Enrolment
    language: str
    comment: str
    secure: list[Skill]
    begun: list[Skill]
    grades: list[Grade]
    # Its best attempt is drawn, by a request of its own.
    pictured: Mark | None

    @property
    def is_crowded(self) -> bool:
        """It needs smaller type to stay on one page."""
        widths = (
            sum(2 if east_asian_width(letter) in "WF" else 1 for letter in paragraph)
            for paragraph in self.comment.splitlines()
        )
        beside = max(2 * len(self.secure + self.begun), PICTURE_LINES)
        return beside + sum(ceil(width / LINE_WIDTH) for width in widths) > LINES


def reports_of(enrolments: Sequence[Enrolment]) -> dict[int, Report]:
    """By enrolment, and unsaved where the teacher has added nothing."""
    stored = {row.enrolment_id: row for row in Report.objects.filter(enrolment__in=enrolments)}
    return {row.id: stored.get(row.id) or Report(enrolment_id=row.id) for row in enrolments}


def report_pages(classroom: Classroom, enrolments: Sequence[Enrolment]) -> list[ReportPage]:
    now = timezone.now()
    told = classroom.assignments.exclude(marking__is_held=True)
    dated = told.alias(opened_at=Coalesce("exam__starts_at", "opens_at", "created_at"))
    recent = dated.filter(opened_at__lte=now).order_by("-opened_at", "-id")
    book = Gradebook(with_items(recent)[:RECENT_ASSIGNMENTS], enrolments)
    learners = class_mastery(classroom, enrolments, told)
    reports, used = reports_of(enrolments), languages_used(enrolments)
    pages = []
    for row in enrolments:
        grades = [grade for grade in book.row(row) if grade.is_given]
        marks = (mark for grade in grades for mark in grade.marks if mark.best)
        secure, begun = skills_of(learners[row.id], day_of(now))
        pages.append(
            ReportPage(
                row,
                language=reports[row.id].language or used[row.id],
                comment=reports[row.id].comment,
                secure=secure,
                begun=begun,
                grades=[grade for grade in grades if grade.value is not None],
                pictured=max(marks, key=lambda mark: (mark.stars, mark.value), default=None),
            )
        )
    return pages
