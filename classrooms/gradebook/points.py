"""Grades out of 100 as the points that another gradebook's assignment is worth."""

from collections.abc import Mapping
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_UP, Decimal

from classrooms.gradebook.grades import Grade
from simulator import shown_score

# What each assignment is worth, by its id. One that is not named is left out.
Points = Mapping[int, float]

FULL_MARKS = 100
MOST_POINTS = 10_000
# As fine as Canvas and Moodle show.
STEP = Decimal("0.01")


def in_points(grade: Grade, worth: float) -> float | None:
    """The grade that the page shows, scaled, and still on its side of the pass mark."""
    if grade.value is None:
        return None
    pass_mark, scale = grade.assignment.pass_mark, Decimal(str(worth)) / FULL_MARKS
    exact = Decimal(str(shown_score(grade.value, pass_mark))) * scale
    nearest = exact.quantize(STEP, ROUND_HALF_UP)
    if (nearest >= Decimal(str(pass_mark)) * scale) == grade.is_passed:
        return float(nearest)
    return float(exact.quantize(STEP, ROUND_CEILING if grade.is_passed else ROUND_FLOOR))


def plain_number(number: float) -> int | float:
    return int(number) if number == int(number) else number
