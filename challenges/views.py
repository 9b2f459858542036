from functools import lru_cache
from typing import Any, NamedTuple, Self, cast

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from accounts.access import current_user, person_of
from challenges.catalogue import course
from challenges.catalogue.documents import public_document
from challenges.contexts import PRACTICE, ChallengeInContext, open_in_context
from challenges.hidden_worlds import always_open
from challenges.models import ChallengeVersion
from challenges.pictures.drawing import picture_of
from challenges.schemas import PublicChallenge, WorkbenchSetup
from common.shared_json import SharedJson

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


class _Edition(NamedTuple):
    """All that decides what someone is sent of a challenge."""

    version: ChallengeVersion
    # Versions are equal by id, which a restore can give to another.
    identity: tuple[str, str, int]
    language: str
    opened: tuple[int, ...]
    has_predictions: bool
    has_hints: bool

    @classmethod
    def at(cls, place: ChallengeInContext) -> Self:
        version, context = place.version, place.context
        identity = (version.digest, version.challenge.slug, version.number)
        allowed = (context.asks_for_predictions(), context.has_hints(place.user))
        return cls(version, identity, get_language(), always_open(place), *allowed)

    def challenge(self) -> PublicChallenge:
        challenge = public_document(self.version, self.opened)
        if not self.has_predictions:
            challenge = challenge.copy()
            challenge.pop("predict", None)
        return challenge if self.has_hints else {**challenge, "hints": []}


def challenge_at(place: ChallengeInContext) -> PublicChallenge:
    return _Edition.at(place).challenge()


def workbench_setup(place: ChallengeInContext) -> WorkbenchSetup:
    return cast(WorkbenchSetup, {"challenge": challenge_at(place), **_own_part(place)})


def setup_response(request: HttpRequest, place: ChallengeInContext) -> HttpResponse:
    """The `workbench_setup`, which a whole round asks for in the same second."""
    return _shared_part(_Edition.at(place)).response(request, _own_part(place))


@lru_cache(maxsize=16)
def _shared_part(edition: _Edition) -> SharedJson:
    return SharedJson({"challenge": edition.challenge()})


def _own_part(place: ChallengeInContext) -> dict[str, Any]:
    aids = place.context.has_aids(place.user)
    return {"context": place.context.key, "aids": aids, "person": person_of(place.user)}


def render_workbench(request: HttpRequest, place: ChallengeInContext) -> HttpResponse:
    get_token(request)
    following = course.version_after(place.version) if place.context.key == PRACTICE else None
    context = {"setup": workbench_setup(place), "following_version": following}
    return render(request, "challenges/workbench.html", context)
