from functools import lru_cache, partial

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.views.decorators.http import require_safe

from challenges.catalogue.documents import document_text
from challenges.catalogue.entries import versions
from challenges.replays import jobs, pool
from classrooms.access import taught_class, taught_enrolment
from classrooms.models import Activity
from classrooms.wall import pausing, stuck
from common import queues
from common.errors import or_not_found

PICTURE_AGE_S = 3600


@require_safe
def wall(request: HttpRequest, class_id: int) -> HttpResponse:
    get_token(request)
    classroom = taught_class(request, class_id)
    context = {
        "classroom": classroom,
        "setup": {"classId": class_id, "isArchived": classroom.archived_at is not None},
        "stuck": stuck,
        "lease_minutes": pausing.LEASE.seconds // 60,
        "longest_minutes": pausing.LONGEST.seconds // 60,
    }
    return render(request, "classrooms/wall/wall.html", context)


@require_safe
def projector(request: HttpRequest, class_id: int, enrolment_id: int) -> HttpResponse:
    get_token(request)
    setup = {"classId": class_id, "tileId": taught_enrolment(request, class_id, enrolment_id).id}
    return render(request, "classrooms/wall/projector.html", {"setup": setup})


@require_safe
def picture(request: HttpRequest, class_id: int, activity_id: int, digest: str) -> HttpResponse:
    """The first world after a student's latest run. The address changes with the program."""
    activities = Activity.objects.filter(enrolment__classroom=taught_class(request, class_id))
    activity = or_not_found(activities.filter(id=activity_id).exclude(program_text="").first())
    document = document_text(versions().get(id=activity.version_id))
    drawn = drawn_run(document, activity.program_text, str(activity.enrolment.student_id))
    response = HttpResponse(drawn, "image/svg+xml")
    # Otherwise a newer run has overtaken the request, and must not be kept under the old address.
    if digest == activity.program_digest:
        response["Cache-Control"] = f"private, max-age={PICTURE_AGE_S}, immutable"
    return response


@lru_cache(maxsize=128)
def drawn_run(document: str, program: str, student: str) -> str:
    call = partial(jobs.picture, document, program)
    # As one person, a whole wall takes one process at most. An <img> cannot try again.
    job = pool.submit(call, person="wall", author=student, queue=queues.PRACTICE, may_refuse=False)
    return job.result()
