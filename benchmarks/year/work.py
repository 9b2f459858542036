"""A year's attempts, copied from a few for each challenge that the engine has scored."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import islice
from random import Random
from typing import Any, NamedTuple
from uuid import uuid4

from django.db import connection
from django.db.models import Model
from django.utils import timezone

from challenges.attempts.judging import scored_fields
from challenges.catalogue.documents import document_text, loaded
from challenges.models import Attempt, ChallengeVersion
from challenges.replays import jobs
from classrooms.demo.programs import reference_of
from classrooms.models import Activity, Assignment, Enrolment
from common.json_text import encode_json

SOLVED = 0.8
MINUTE = timedelta(minutes=1)

Row = dict[str, Any]


class Habits(NamedTuple):
    absent: float = 0.05
    # Submissions to one challenge, each as likely as the others: 2.5 on average.
    tries: Sequence[int] = (1, 1, 2, 2, 3, 3, 4, 4)


def as_stored(instance: Model) -> Row:
    """By column. Converting every copy afresh would take minutes."""
    return {
        str(field.column): field.get_db_prep_save(getattr(instance, field.attname), connection)
        for field in instance._meta.concrete_fields
        if not field.auto_created and not field.generated
    }


def insert(model: type[Model], rows: Sequence[Row]) -> None:
    columns, slots = ", ".join(f'"{name}"' for name in rows[0]), ", ".join(["%s"] * len(rows[0]))
    with connection.cursor() as cursor:
        statement = f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({slots})"
        cursor.executemany(statement, [list(row.values()) for row in rows])


class Sample(NamedTuple):
    attempt: Row
    activity: Row


def samples_of(version: ChallengeVersion) -> list[Sample]:
    """A third of the reference, two thirds, and all of it."""
    nodes, now, samples = reference_of(version), timezone.now(), []
    for thirds in (1, 2, 3):
        program = encode_json({"nodes": nodes[: max(1, len(nodes) * thirds // 3)]})
        result = jobs.summary(document_text(version), program)
        both = {"version": version, "program_text": program}
        attempt = Attempt(submitted_at=now, queued_at=now, **both, **scored_fields(result))
        activity = Activity(
            result={"progress": result["progress"], "refusal": None},
            best_progress=result["progress"],
            hints_opened=min(3 - thirds, len(loaded(version).hints)),
            runs_without_progress=3 * (3 - thirds),
            **both,
        )
        samples.append(Sample(as_stored(attempt), as_stored(activity)))
    return samples


def work_on(
    assignment: Assignment,
    enrolments: Sequence[Enrolment],
    samples: dict[ChallengeVersion, list[Sample]],
    start: datetime,
    random: Random,
    habits: Habits,
) -> None:
    attempts, activities, key = [], [], assignment.context_key
    minutes = [str(connection.ops.adapt_datetimefield_value(start + n * MINUTE)) for n in range(45)]
    for enrolment in enrolments:
        if random.random() < habits.absent:
            continue
        times = iter(sorted(random.sample(minutes, len(samples) * max(habits.tries))))
        own = {"owner_id": enrolment.student_id.hex, "context": key}
        place = {"enrolment_id": enrolment.id, "assignment_id": assignment.id}
        for *failed, solved in samples.values():
            tries = random.choices(failed, k=random.choice(habits.tries))
            if random.random() < SOLVED:
                tries[-1] = solved
            for sample, at in zip(tries, islice(times, len(tries)), strict=True):
                attempts.append(sample.attempt | own | {"id": uuid4().hex, "submitted_at": at})
            last = dict.fromkeys(("used_at", "seen_at", "ran_at", "progressed_at"), at)
            activities.append(tries[-1].activity | place | last)
    insert(Attempt, sorted(attempts, key=lambda row: row["submitted_at"]))
    insert(Activity, activities)
