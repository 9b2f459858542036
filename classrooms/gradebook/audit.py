"""What a teacher's decisions leave in the audit log."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC

from django.utils.translation import gettext as _

from accounts.audit import Action, Word
from accounts.models import User
from classrooms.audit import record_in
from classrooms.gradebook.grades import Grade
from classrooms.models import Assignment, Marking


def record_decision(before: Grade, after: Grade, *, by: User) -> None:
    """Whatever differs between one student's two standings. A note may name them, and stays out."""
    excuses = before.is_excused or after.is_excused
    for action, describe in (
        (Action.EXCUSAL if excuses else Action.OVERRIDE, _decision),
        (Action.EXTENSION, _extension),
        (Action.CARRY, _carried),
    ):
        old, new = describe(before), describe(after)
        if old != new:
            student = before.enrolment.student
            record_in(before.assignment, action, by=by, about=student, before=old, after=new)


@contextmanager
def recording_grading(assignment: Assignment, *, by: User) -> Iterator[None]:
    """Around a change to an assignment or its rubric, which can move a whole class's grades."""
    before = _rules(assignment) if assignment.pk else {}
    yield
    after = _rules(assignment) if before else {}
    if changed := [name for name in before if before[name] != after[name]]:
        old, new = (
            "; ".join(f"{name}: {rules[name]}" for name in changed) for rules in (before, after)
        )
        record_in(assignment, Action.GRADING, by=by, before=old, after=new)


def _rules(assignment: Assignment) -> dict[str, str]:
    """Read afresh, since a form has already written to its instance."""
    stored = Assignment.objects.get(id=assignment.id)
    marking = Marking.objects.filter(assignment=stored).exclude(weight=0).first()
    worths = (f"{level['worth']:g}" for level in marking.rubric["levels"]) if marking else ()
    return {
        _("Measure"): stored.get_measure_display(),
        _("Pass mark"): f"{stored.pass_mark:g}",
        _("Rubric"): f"{marking.weight}% ({', '.join(worths)})" if marking else "–",
        _("Challenges"): ", ".join(sorted(stored.items.values_list("version__title", flat=True))),
    }


def _decision(grade: Grade) -> str:
    if grade.override is None:
        return Word.EARNED
    return Word.EXCUSED if grade.override.grade is None else f"{grade.override.grade:g}"


def _extension(grade: Grade) -> str:
    until = grade.due_at if grade.is_extended else None
    return f"{until.astimezone(UTC):%Y-%m-%d %H:%M} UTC" if until else ""


def _carried(grade: Grade) -> str:
    return f"{grade.carried.grade:g}" if grade.carried else ""
