"""What is deleted vanishes in the request. If it holds much work, a job removes that."""

from collections.abc import Generator

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Card, User
from accounts.sockets import end_sockets_of
from classrooms.assignments.work import attempts_in, delete_assignment, workspaces_in
from classrooms.classes import records
from classrooms.jobs.exporting import forget_exports_of
from classrooms.jobs.running import add_job
from classrooms.jobs.steps import SMALL, Step, deleting
from classrooms.models import Assignment, Classroom, Job
from classrooms.signals import class_deleting, students_changed
from classrooms.wall.events import tell_homes
from common.codes import unused_code
from common.errors import NotFound


@transaction.atomic
def start_deleting_class(classroom: Classroom, teacher: User) -> Job | None:
    """None if it is all gone already."""
    there = Classroom.objects.select_for_update().filter(id=classroom.id, deleted_at=None)
    if not there.values_list("id"):
        raise NotFound(_("You have no such class."))
    forget_exports_of(classroom.id)
    size = records.size_of(classroom)
    if size <= SMALL:
        records.delete_class(classroom, by=teacher)
        return None
    _take_from_everyone(classroom)
    return add_job(Job.Kind.DELETE_CLASS, classroom.id, classroom.name, teacher, size)


def _take_from_everyone(classroom: Classroom) -> None:
    class_deleting.send(Classroom, classroom=classroom)
    now = timezone.now()
    closed = {"is_open": False, "sends_grades": False, "code": unused_code(Classroom.objects.all())}
    Classroom.objects.filter(id=classroom.id).update(deleted_at=now, archived_at=now, **closed)
    classroom.refresh_from_db()
    erased = list(records.students_only_in(classroom).values_list("id", flat=True))
    Card.objects.filter(student__in=erased).delete()
    User.objects.filter(id__in=erased).update(sign_in_era=F("sign_in_era") + 1)
    for user_id in [*erased, *classroom.teachers.values_list("id", flat=True)]:
        end_sockets_of(user_id)
    classroom.enrolments.update(left_at=now)
    classroom.teachers.clear()
    students_changed.send(Classroom, classroom=classroom)


def class_steps(job: Job) -> Generator[Step, None, None]:
    if classroom := Classroom.objects.filter(id=job.subject).exclude(deleted_at=None).first():
        yield from records.steps_to_delete(classroom, job.owner)


@transaction.atomic
def start_deleting_assignment(assignment: Assignment, teacher: User) -> Job | None:
    """None if it is all gone already."""
    if not Assignment.objects.select_for_update().filter(id=assignment.id).values_list("id"):
        raise NotFound(_("There is no such assignment."))
    forget_exports_of(assignment.classroom_id)
    size = attempts_in([assignment]).count() + workspaces_in([assignment]).count()
    if size <= SMALL:
        delete_assignment(assignment)
        return None
    job = add_job(Job.Kind.DELETE_ASSIGNMENT, assignment.id, assignment.title, teacher, size)
    # Only a key ties the work to it, and without it nobody can open that work.
    assignment.delete()
    tell_homes(assignment.classroom_id)
    return job


def assignment_steps(job: Job) -> Generator[Step, None, None]:
    gone = [Assignment(id=job.subject)]
    yield from deleting(attempts_in(gone))
    yield from deleting(workspaces_in(gone))
