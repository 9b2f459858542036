"""In the sample class: two who work as a pair, and two whose programs are much alike."""

from datetime import timedelta
from random import Random
from typing import Any
from uuid import uuid4

from django.utils import timezone

from challenges.attempts.judging import judge
from challenges.attempts.storing import submit_attempt
from challenges.catalogue.entries import find_version
from challenges.contexts import ChallengeInContext, find_context
from challenges.models import Attempt
from classrooms.demo.programs import ProgramMaker, reference_of
from classrooms.models import Classroom
from classrooms.pairs.pairing import join

# The longest of the first challenges, so that answers can differ.
CHALLENGE = "neat-short-haircut"


def add_sample_pairs_and_likeness(classroom: Classroom, **signal: Any) -> None:
    now, version = timezone.now(), find_version(CHALLENGE)
    assignment = classroom.assignments.create(title="Sample: alone or in pairs")
    assignment.items.create(position=1, version=version)
    context = find_context(assignment.context_key)
    host, partner, first, second = classroom.enrolments.order_by("id")[12:16]
    join(assignment, host, partner)
    maker = ProgramMaker(version, Random(3))
    own = reference_of(version)
    padded = [*own[:9], {"type": "wait", "durationMs": 100}, *own[9:]]
    for enrolment, nodes, at in (
        (first, maker.effort(0.6), now - timedelta(minutes=20)),
        (first, own, now - timedelta(minutes=9)),
        (second, padded, now - timedelta(minutes=4)),
        (host, maker.effort(0.5), timezone.now()),
    ):
        place = ChallengeInContext(enrolment.student, version, context)
        submit_attempt(place, uuid4(), {"nodes": nodes}, at)
    for attempt_id in Attempt.objects.filter(context=context.key).values_list("id", flat=True):
        judge(str(attempt_id))
