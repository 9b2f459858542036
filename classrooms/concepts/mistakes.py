"""A class's commonest mistakes, counted in students."""

import json
from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import Count, Max, Q, QuerySet

from challenges.catalogue.entries import versions
from challenges.models import ChallengeVersion
from challenges.models.variant import base_of
from classrooms.concepts.names import UNFINISHED, name_of
from classrooms.models import Classroom, Mistake
from simulator.diagnosis.examples import Example

# Back from the class's latest mistake, so that a holiday does not empty the list.
RECENT = timedelta(days=7)
SHOWN = 3


class Common(NamedTuple):
    version: ChallengeVersion
    code: str
    name: str
    students: int
    has_example: bool


def recent_mistakes(classroom: Classroom) -> QuerySet[Any]:
    """Not those of a test whose results are held, which an example would give away."""
    own = Mistake.objects.filter(
        activity__enrolment__classroom=classroom, activity__enrolment__left_at=None
    ).exclude(activity__assignment__exam__isnull=False, activity__assignment__marking__is_held=True)
    latest = own.aggregate(at=Max("made_at"))["at"]
    recent = own.filter(made_at__gt=latest - RECENT) if latest else own
    return recent.annotate(assigned=base_of("activity__version"))


def commonest_mistakes(classroom: Classroom) -> list[Common]:
    kinds = (
        recent_mistakes(classroom)
        .values_list("assigned", "code")
        .annotate(
            students=Count("activity__enrolment", distinct=True),
            examples=Count("id", filter=~Q(example_text="")),
            latest=Max("made_at"),
        )
        .order_by("-students", "-latest")
    )
    # Merely unfinished work comes after any real mistake that two students share.
    top = sorted(kinds, key=lambda kind: (kind[2] < 2, kind[1] in UNFINISHED))[:SHOWN]
    found = versions().in_bulk([kind[0] for kind in top])
    return [
        Common(found[at], code, name_of(code, found[at]), students, examples > 0)
        for at, code, students, examples, _latest in top
    ]


def example_of(mistake: Mistake) -> Example:
    example: Example = json.loads(mistake.example_text)
    return example
