"""Last week's work, part of the way through being marked, and a few reports."""

from classrooms.gradebook.grades import Gradebook, with_items
from classrooms.marking import rubrics
from classrooms.marking.releasing import release
from classrooms.marking.reviewing import keep_phrase
from classrooms.models import Assignment, Marking, Report

PHRASES = (
    "Sample: you fixed this after your first run. Well spotted!",
    "Sample: could a repeat block do this in fewer steps?",
    "Sample: check this number against the goal.",
)
RELEASED, MARKED = 8, 11


def add_feedback(assignment: Assignment) -> None:
    classroom, rubric = assignment.classroom, rubrics.ready_made()
    teacher = classroom.teachers.all()[0]
    Marking.objects.create(assignment=assignment, rubric=rubric, weight=rubrics.READY_WEIGHT)
    for text in PHRASES:
        keep_phrase(teacher, text)
    book = Gradebook(
        with_items(classroom.assignments.filter(id=assignment.id)),
        classroom.enrolments.order_by("id"),
    )
    grades = [grade for grade in book.column(book.assignments[0]) if grade.marks[0].best]
    for count, grade in enumerate(grades[:MARKED], 1):
        review = assignment.reviews.create(
            enrolment=grade.enrolment,
            levels={
                criterion["key"]: str(1 + (count + row) % 3)
                for row, criterion in enumerate(rubric["criteria"])
            },
            marked_until=max(one.submitted_at for mark in grade.marks for one in mark.tries),
        )
        attempt = grade.marks[0].tries[-1].id
        review.remarks.create(author=teacher, text=PHRASES[count % 3], attempt_id=attempt, block=2)
        if count == RELEASED:
            release(assignment)
    for grade, language in zip(grades, ("", "es", "zh-hans"), strict=False):
        comment = "Sample: tests each idea patiently, and helps others to find their mistakes."
        Report.objects.create(enrolment=grade.enrolment, comment=comment, language=language)
