"""What a workbench asks for only when it is due: a hint for a mistake, a prediction's answer."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from ninja import Field, Router, Schema

from accounts.access import current_user
from challenges.catalogue.documents import loaded
from challenges.catalogue.teaching import answer_to, worded_diagnosis
from challenges.contexts import PRACTICE, open_in_context
from challenges.replays import jobs
from challenges.replays.requests import Replayer
from challenges.schemas import Diagnosis, PredictionAnswer
from common.errors import Forbidden, NotFound

router = Router(tags=["challenges"])


class HintIn(Schema):
    program: Any
    failedHidden: bool = Field(False, description="Whether its submission failed a hidden world")
    version: int | None = None
    context: str = PRACTICE


@router.post("/challenges/{slug}/hint", response=Diagnosis)
def hint_for_program(request: HttpRequest, slug: str, body: HintIn) -> HttpResponse:
    """Why the program falls short in the shown worlds. 403 where hints are switched off."""
    place = open_in_context(current_user(request), slug, body.version, body.context)
    if not place.context.has_hints(place.user):
        raise Forbidden(_("Hints are switched off here."))
    found = Replayer(place).start(jobs.diagnosis, body.program, body.failedHidden).result()
    if found and place.user:
        place.context.note_hint(place.user, place.version, found["code"])
    return JsonResponse({"hint": found and worded_diagnosis(found)})


class OpenedHintsIn(Schema):
    count: int = Field(ge=1, description="How many are open. They open in order")
    version: int | None = None
    context: str = PRACTICE


@router.post("/challenges/{slug}/opened-hints", response={204: None})
def note_opened_hints(request: HttpRequest, slug: str, body: OpenedHintsIn) -> HttpResponse:
    """In an assignment, its teachers are told. Sending it again, or late, changes nothing."""
    place = open_in_context(current_user(request), slug, body.version, body.context)
    if not place.context.has_hints(place.user):
        raise Forbidden(_("Hints are switched off here."))
    if body.count > len(loaded(place.version).hints):
        raise NotFound(_("This challenge has no such hint."))
    if place.user:
        place.context.note_hint(place.user, place.version, body.count)
    return HttpResponse(status=204)


@router.get("/challenges/{slug}/prediction", response=PredictionAnswer)
def read_prediction(
    request: HttpRequest, slug: str, version: int | None = None, context: str = PRACTICE
) -> PredictionAnswer:
    """The answer to the challenge's `predict`. Nothing is stored or marked."""
    place = open_in_context(current_user(request), slug, version, context)
    if (prediction := loaded(place.version).prediction) is None:
        raise NotFound(_("This challenge asks for no prediction."))
    return answer_to(prediction)
