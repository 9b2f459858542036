"""A made-up class with a week of work behind it. Its scores are the engine's own."""

from datetime import datetime, timedelta
from random import Random
from uuid import uuid4

from django.db import transaction
from django.utils import timezone

from accounts.models import Role, User
from challenges.attempts.judging import judge
from challenges.attempts.storing import submit_attempt
from challenges.catalogue.entries import listed_versions
from challenges.contexts import ChallengeInContext, find_context
from challenges.models import ChallengeVersion
from classrooms.classes.students import NewStudent, add_students
from classrooms.demo.feedback import add_feedback
from classrooms.demo.programs import Node, ProgramMaker, reference_of
from classrooms.models import Assignment, Classroom, Enrolment

# No mail can ever be delivered to `.invalid`.
TEACHER_EMAIL = "teacher@sample.invalid"
CLASS_NAME = "Sample class (made-up students)"
GIVEN_NAMES = (
    "Aisha Ben Chloé Dev Elif Finn Grace Hiro Inês Jamal Kai Lena "
    "Mateo Nia Omar Priya Quinn Rosa Sami Tara Uma Viktor Wen Zoë"
)
CHALLENGES_EACH = 3
# A shorter reference leaves too few ways to get partly there.
MIN_BLOCKS = 4
SEED = 7
DAY = timedelta(days=1)
MINUTE = timedelta(minutes=1)


def find_sample_class() -> Classroom | None:
    return Classroom.objects.filter(teachers__email=TEACHER_EMAIL, name=CLASS_NAME).first()


def sample_teacher() -> User:
    """Has no password until someone follows a link to choose one."""
    if teacher := User.objects.filter(email=TEACHER_EMAIL).first():
        return teacher
    teacher = User(role=Role.TEACHER, name="Sample Teacher", email=TEACHER_EMAIL)
    teacher.set_unusable_password()
    teacher.save()
    return teacher


@transaction.atomic
def make_sample_class() -> Classroom:
    classroom = Classroom.objects.create(name=CLASS_NAME, is_open=False)
    classroom.teachers.add(sample_teacher())
    students = [_student(number, name) for number, name in enumerate(GIVEN_NAMES.split(), 1)]
    enrolments = add_students(classroom, students)
    random = Random(SEED)
    skills = {enrolment: random.triangular(0.3, 1.3, 0.9) for enrolment in enrolments}
    versions = [row for row in listed_versions() if len(reference_of(row)) >= MIN_BLOCKS]
    now = timezone.now()
    hour = now.replace(minute=0, second=0, microsecond=0)

    def assign(number: int, title: str, **fields: object) -> Assignment:
        assignment = classroom.assignments.create(title=title, **fields)
        chosen = versions[number * CHALLENGES_EACH :] or versions
        for position, version in enumerate(chosen[:CHALLENGES_EACH], 1):
            assignment.items.create(position=position, version=version)
        return assignment

    past = assign(0, "Sample: last week", opens_at=hour - 8 * DAY, due_at=hour - 6 * DAY)
    _last_week(Lesson(past, random), skills, hour - 7 * DAY)
    add_feedback(past)
    today = assign(
        1, "Sample: today's lesson", opens_at=hour - DAY, due_at=hour + 2 * DAY, measure="gain"
    )
    _today(Lesson(today, random), skills, now - 30 * MINUTE)
    assign(2, "Sample: next week", opens_at=hour + 6 * DAY, measure="final", has_aids=False)
    return classroom


def _student(number: int, given_name: str) -> NewStudent:
    ids = {"studentId": f"sample-{number:03}", "sisUserId": f"sample-{number:03}"}
    return NewStudent(f"{given_name} Sample", given_name, "Sample", ids)


class Lesson:
    def __init__(self, assignment: Assignment, random: Random) -> None:
        self.assignment, self.random = assignment, random
        self._context = find_context(assignment.context_key)
        self.makers = {
            item.version: ProgramMaker(item.version, random) for item in assignment.items.all()
        }

    def work(self, enrolment: Enrolment, skill: float, start: datetime, reached: int) -> None:
        """Tries each of the first challenges a few times, getting further each time."""
        at = start + self.random.uniform(0, 3) * MINUTE
        for version, maker in list(self.makers.items())[:reached]:
            share = min(1, skill * self.random.uniform(0.85, 1.15))
            programs = [maker.slip()] if self.random.random() > skill - 0.2 else []
            programs += [maker.effort(share * 0.6), maker.effort(share)]
            for nodes in programs:
                at += self.random.uniform(1, 2.5) * MINUTE
                self.hand_in(enrolment, version, nodes, at)

    def hand_in(
        self, enrolment: Enrolment, version: ChallengeVersion, nodes: list[Node], at: datetime
    ) -> None:
        place = ChallengeInContext(enrolment.student, version, self._context)
        judge(str(submit_attempt(place, uuid4(), {"nodes": nodes}, at).id))


def _last_week(lesson: Lesson, skills: dict[Enrolment, float], start: datetime) -> None:
    """Has one of each thing that a gradebook shows."""
    enrolments = list(skills)
    late, excused, missing, extended, overridden = enrolments[1:10:2]
    for enrolment, skill in skills.items():
        if enrolment not in (excused, missing):
            delay = 2 * DAY if enrolment in (late, extended) else timedelta()
            lesson.work(enrolment, skill, start + delay, CHALLENGES_EACH)
    version = next(iter(lesson.makers))
    for enrolment in enrolments[10:12]:
        lesson.hand_in(enrolment, version, reference_of(version), start + 40 * MINUTE)
    assignment = lesson.assignment
    assignment.extensions.create(enrolment=extended, due_at=start + 4 * DAY)
    assignment.overrides.create(enrolment=excused, grade=None, note="Sample: was away")
    assignment.overrides.create(enrolment=overridden, grade=85, note="Sample: showed it in class")


def _today(lesson: Lesson, skills: dict[Enrolment, float], start: datetime) -> None:
    """Part of the way through, with two who keep being refused and one who has yet to start."""
    enrolments = list(skills)
    version, maker = max(lesson.makers.items(), key=lambda item: item[1].can_be_refused)
    for enrolment in enrolments[:-1]:
        if enrolment in enrolments[4:16:8]:
            for minutes in (12, 18, 24):
                lesson.hand_in(enrolment, version, maker.slip(), start + minutes * MINUTE)
        else:
            skill = skills[enrolment]
            lesson.work(enrolment, skill, start, reached=1 + (skill > 0.7) + (skill > 0.95))
