"""A page reads the attempts of the students and assignments that it shows, so it shows so many."""

from collections.abc import Sequence
from math import ceil

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest

from classrooms.models import Assignment, Enrolment

# An ordinary class fits on one page.
STUDENTS_PER_PAGE = 40
MOST_ASSIGNMENTS, FEWEST_ASSIGNMENTS = 20, 4
GRADES_PER_PAGE = STUDENTS_PER_PAGE * MOST_ASSIGNMENTS


def page_of_students(request: HttpRequest, enrolments: Sequence[Enrolment]) -> Page[Enrolment]:
    pages, asked = Paginator(enrolments, STUDENTS_PER_PAGE), request.GET.get("students")
    return pages.get_page(pages.num_pages if asked == "last" else asked)


def page_of_assignments(
    request: HttpRequest, rows: QuerySet[Assignment], students: int, usual_place: int = 0
) -> Page[Assignment]:
    """Fewer for more students. Unless asked for another, the page that has `usual_place`."""
    most = max(FEWEST_ASSIGNMENTS, min(MOST_ASSIGNMENTS, GRADES_PER_PAGE // max(students, 1)))
    count = max(rows.count(), 1)
    # Of like sizes, so that 21 are not 20 and a lonely one.
    size = ceil(count / ceil(count / most))
    return Paginator(rows, size).get_page(request.GET.get("assignments", usual_place // size + 1))
