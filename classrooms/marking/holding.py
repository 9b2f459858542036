"""Whether students may see their marks yet."""

from classrooms.marking.schemas import Rubric
from classrooms.models import Assignment, Marking


def marking_of(assignment: Assignment) -> Marking:
    """Unsaved if the assignment has none. `with_items` reads it along with the assignment."""
    return getattr(assignment, "marking", None) or Marking(assignment_id=assignment.id)


def weight_of(assignment: Assignment) -> int:
    """Without making a row that is not there, since a grid asks for every cell."""
    marking = getattr(assignment, "marking", None)
    return marking.weight if marking else 0


def rubric_of(assignment: Assignment) -> Rubric | None:
    marking = marking_of(assignment)
    return marking.rubric if marking.weight else None


def is_withheld(assignment: Assignment) -> bool:
    """While true, its students are shown no mark, score, star or pass for it. Teachers are."""
    return marking_of(assignment).is_held


def hold_marks(assignment: Assignment, is_held: bool = True) -> None:
    """They stay held until `classrooms.marking.releasing.release`."""
    assignment.marking, _created = Marking.objects.update_or_create(
        assignment=assignment, defaults={"is_held": is_held}
    )
