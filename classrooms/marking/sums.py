"""How a grade is made up, in the same words for teachers and students."""

from django.utils.translation import gettext as _

from challenges.templatetags.scores import score
from classrooms.gradebook.grades import Grade


def explain_grade(grade: Grade) -> str:
    def shown(value: float | None) -> str:
        return score(value or 0, grade.assignment.pass_mark)

    if grade.is_excused:
        return _("Excused")
    if grade.override:
        return _("Grade {grade}, set by the teacher").format(grade=shown(grade.value))
    if grade.counting_carried:
        return _("Grade {grade}, carried from another class").format(grade=shown(grade.value))
    if grade.by_rubric is None:
        if grade.earned is None:
            return _("No automatic mark")
        return _("Automatic mark {mark}").format(mark=shown(grade.earned))
    return _("Automatic {mark} × {rest} + rubric {rubric} × {weight} = {grade}").format(
        mark=shown(grade.earned),
        rest=f"{100 - grade.rubric_weight}%",
        rubric=shown(grade.by_rubric),
        weight=f"{grade.rubric_weight}%",
        grade=shown(grade.value),
    )
