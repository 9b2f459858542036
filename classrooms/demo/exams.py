"""Two groups, a test that one of them has sat, and one that waits to be started."""

from datetime import timedelta
from random import Random

from django.utils import timezone

from classrooms.demo.sample_class import DAY, MINUTE, Lesson
from classrooms.exams.running import make_exam
from classrooms.models import Assignment, Classroom
from classrooms.models.groups import Hints


def add_groups_and_exams(classroom: Classroom) -> None:
    enrolments = list(classroom.enrolments.order_by("id"))
    support = classroom.groups.create(name="Sample: more time", extra_percent=25, hints=Hints.ON)
    stretch = classroom.groups.create(name="Sample: ahead")
    for group, members in ((support, enrolments[4:8]), (stretch, enrolments[13:19])):
        for enrolment in members:
            group.members.create(enrolment=enrolment)
    last_week, today = classroom.assignments.all()[:2]
    support.terms.create(assignment=today, due_at=today.due_at and today.due_at + 2 * DAY)

    def assign(title: str, **fields: object) -> Assignment:
        assignment = classroom.assignments.create(title=title, **fields)
        assignment.items.create(position=1, version=last_week.items.all()[0].version)
        return assignment

    sat = assign("Sample: a test for one group", is_for_groups_only=True)
    stretch.terms.create(assignment=sat, is_given=True)
    start = timezone.now() - timedelta(days=2)
    exam = make_exam(sat, starts_at=start)
    lesson = Lesson(sat, Random(len(enrolments)))
    [(version, maker)] = lesson.makers.items()
    for number, enrolment in enumerate(enrolments[13:18]):
        exam.sittings.create(enrolment=enrolment, started_at=start + MINUTE)
        lesson.hand_in(enrolment, version, maker.effort(1 - number / 8), start + 20 * MINUTE)
    make_exam(assign("Sample: a test to start"), minutes=20)
