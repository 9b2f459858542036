from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.access import current_user, person_of
from challenges.catalogue import course
from challenges.catalogue.documents import public_document
from challenges.contexts import PRACTICE, ChallengeInContext, open_in_context
from challenges.hidden_worlds import always_open
from challenges.models import ChallengeVersion
from challenges.pictures.drawing import picture_of
from challenges.schemas import PublicChallenge, WorkbenchSetup

PICTURE_AGE_S = 24 * 3600


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    user = current_user(request)
    units, former = course.course_for(user), course.former_lessons(user)
    lessons = [lesson for unit in units for lesson in unit.lessons]
    context = {
        **course.page_of(units),
        "featured": [lesson for lesson in lessons if lesson.version.challenge.is_featured],
        "is_newcomer": all(lesson.stars is None for lesson in lessons + former),
        "stars": sum(lesson.stars or 0 for lesson in lessons + former),
        "former": former,
        "labs": course.labs(),
    }
    return render(request, "challenges/home.html", context)


@require_safe
def practice(request: HttpRequest, slug: str) -> HttpResponse:
    return render_workbench(request, open_in_context(current_user(request), slug))


@require_safe
def picture(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    """The challenge's goal or, with `?start`, the world before anything is done."""
    place = open_in_context(
        current_user(request), slug, number, request.GET.get("context", PRACTICE)
    )
    drawn = picture_of(place.version, "start" if "start" in request.GET else "goal")
    response = HttpResponse(drawn, "image/svg+xml")
    response["Cache-Control"] = f"private, max-age={PICTURE_AGE_S}"
    return response


def render_variant_wait(request: HttpRequest, base: ChallengeVersion) -> HttpResponse:
    return render(request, "challenges/variant_wait.html", {"base": base}, status=202)


def challenge_at(place: ChallengeInContext) -> PublicChallenge:
    challenge = public_document(place.version, always_open(place))
    if not place.context.asks_for_predictions():
        challenge = challenge.copy()
        challenge.pop("predict", None)
    return challenge if place.context.has_hints(place.user) else {**challenge, "hints": []}


def workbench_setup(place: ChallengeInContext) -> WorkbenchSetup:
    return {
        "challenge": challenge_at(place),
        "context": place.context.key,
        "aids": place.context.has_aids(place.user),
        "person": person_of(place.user),
    }


def render_workbench(request: HttpRequest, place: ChallengeInContext) -> HttpResponse:
    get_token(request)
    following = course.version_after(place.version) if place.context.key == PRACTICE else None
    context = {"setup": workbench_setup(place), "following_version": following}
    return render(request, "challenges/workbench.html", context)
