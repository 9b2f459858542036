"""Who is told of a change. An event carries no state: it makes a socket read the database."""

from uuid import UUID

from django.db.models import QuerySet

from classrooms.models import Enrolment
from common.prepared import prepared
from common.realtime import publish


def wall_group(class_id: int) -> str:
    return f"wall.{class_id}"


def desk_group(student_id: UUID) -> str:
    return f"desk.{student_id}"


def benches_group(class_id: int) -> str:
    """Every workbench that is open on one of the class's assignments."""
    return f"class-benches.{class_id}"


def own_benches_group(user_id: UUID) -> str:
    """One person's workbenches that are open on any assignment."""
    return f"own-benches.{user_id}"


def blocks_group(student_id: UUID) -> str:
    """The close-ups that show a student's blocks."""
    return f"blocks.{student_id}"


def recheck_benches(class_id: int) -> None:
    """Closes the workbenches of whoever is no longer in the class."""
    publish(benches_group(class_id), {"type": "access.changed"})


def tell_wall(class_id: int, enrolment_id: int | None = None) -> None:
    """Of one tile, or of anything at all."""
    publish(wall_group(class_id), {"type": "changed", "tile": enrolment_id})


@prepared
def _tiles_of(student_id: UUID) -> QuerySet[Enrolment, tuple[int, int]]:
    return Enrolment.objects.filter(student_id=student_id).values_list("classroom_id", "id")


def tell_walls_of(student_id: UUID) -> None:
    for class_id, enrolment_id in _tiles_of.all(student_id):
        tell_wall(class_id, enrolment_id)


def tell_desk(student_id: UUID) -> None:
    publish(desk_group(student_id), {"type": "changed"})


def tell_both(enrolment: Enrolment) -> None:
    tell_wall(enrolment.classroom_id, enrolment.id)
    tell_desk(enrolment.student_id)


def tell_class(class_id: int) -> None:
    tell_wall(class_id)
    enrolments = Enrolment.objects.filter(classroom_id=class_id)
    for student_id in enrolments.values_list("student_id", flat=True):
        tell_desk(student_id)


def tell_home(student_id: UUID) -> None:
    """That something which their "My work" page shows has changed. It refreshes the desk too."""
    publish(desk_group(student_id), {"type": "work.changed"})


def tell_homes(class_id: int) -> None:
    enrolments = Enrolment.objects.filter(classroom_id=class_id)
    for student_id in enrolments.values_list("student_id", flat=True):
        tell_home(student_id)
