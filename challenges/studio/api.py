import secrets
from typing import Annotated, Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.utils.translation import gettext
from ninja import Field, Router, Schema

import simulator
from accounts.access import require_teacher
from challenges.catalogue.documents import teacher_note
from challenges.catalogue.prose import render_markdown
from challenges.contexts import PRACTICE, open_in_context
from challenges.models import Draft
from challenges.schemas import (
    DraftChecks,
    DraftSaved,
    Published,
    TargetChecks,
    TeacherNoteView,
    VariedWorld,
    WorkbenchSetup,
    WorldVerdicts,
)
from challenges.studio import catching_up, drafts, jobs
from challenges.studio.differences import unlike_first
from challenges.studio.engine import ask_engine
from challenges.studio.rehearsals import rehearse
from challenges.views import workbench_setup
from common.json_text import encode_json
from simulator.authoring.making import check_target
from simulator.authoring.settings import settings_of
from simulator.authoring.varying import vary_world
from simulator.authoring.verdicts import judge_worlds
from simulator.challenge import require_rig

MAX_BRIEF_LENGTH = 20_000

Count = Annotated[int, Field(ge=0, lt=2**31)]

router = Router(tags=["studio"])


class DraftIn(Schema):
    document: dict[str, Any]
    workspaces: dict[str, Any]
    revision: Count = Field(description="The one that this edit started from")
    writer: UUID = Field(description="The browser tab's own, so that a retry is harmless")
    sequence: Count


class RescueIn(DraftIn):
    baseId: Count | None = Field(None, description="The version that the deleted draft edited")


class MergeIn(Schema):
    version: Count
    take: list[str] = Field(description="The keys of the parts to take from that version")


class ReferenceIn(Schema):
    program: Any = Field(description="Program IR")


def _draft(request: HttpRequest, draft_id: int) -> Draft:
    return drafts.find_draft(require_teacher(request), draft_id)


def _saved(draft: Draft, body: DraftIn) -> DraftSaved:
    brief = render_markdown(str(body.document.get("brief", ""))[:MAX_BRIEF_LENGTH])
    return {"id": draft.pk, "revision": draft.revision, "briefHtml": brief}


@router.post("/drafts", response=DraftSaved)
def rescue_draft(request: HttpRequest, body: RescueIn) -> DraftSaved:
    """Saves as a new draft what a tab holds of a deleted one."""
    work = (body.document, body.workspaces, body.writer, body.sequence, body.baseId)
    return _saved(drafts.rescue_draft(require_teacher(request), *work), body)


@router.put("/drafts/{draft_id}", response=DraftSaved)
def save_draft(request: HttpRequest, draft_id: int, body: DraftIn) -> DraftSaved:
    """Answers with another id if the draft has changed elsewhere: both are kept."""
    turn = (body.revision, body.writer, body.sequence)
    draft = _draft(request, draft_id)
    return _saved(drafts.save_draft(draft, body.document, body.workspaces, *turn), body)


@router.get("/drafts/{draft_id}/presets", response=dict[str, Any])
def list_presets(request: HttpRequest, draft_id: int, world: Count = 0) -> HttpResponse:
    """Starting points for the rig's world editor, to fit the world with that number."""
    draft = _draft(request, draft_id)
    return JsonResponse(ask_engine(draft.owner, jobs.world_presets, draft.document_text, world))


@router.get("/drafts/{draft_id}/worlds", response=WorldVerdicts)
def judge_draft_worlds(request: HttpRequest, draft_id: int) -> HttpResponse:
    """How the reference does in each world, and what sets each apart from the first."""
    draft = _draft(request, draft_id)
    verdicts = ask_engine(draft.owner, judge_worlds, draft.document_text)
    author = require_rig(draft.rig).author()
    worlds = [author.without_target(setting.world) for setting in settings_of(draft.document)]
    apart = [unlike_first(worlds[0], world) for world in worlds]
    return JsonResponse(simulator.translate(verdicts, gettext) | {"unlikeFirst": apart})


@router.post("/drafts/{draft_id}/worlds", response=VariedWorld)
def vary_first_world(request: HttpRequest, draft_id: int) -> HttpResponse:
    """One more world, like the first but not the same. Nothing is stored."""
    draft, seed = _draft(request, draft_id), secrets.randbits(64)
    return JsonResponse(ask_engine(draft.owner, vary_world, draft.document_text, seed))


@router.post("/drafts/{draft_id}/target", response=dict[str, Any])
def make_target(request: HttpRequest, draft_id: int, body: ReferenceIn) -> HttpResponse:
    """The document with this reference, and its target, cost and time. Nothing is stored."""
    draft, program = _draft(request, draft_id), encode_json(body.program)
    return JsonResponse(ask_engine(draft.owner, jobs.with_reference, draft.document_text, program))


@router.get("/drafts/{draft_id}/target", response=TargetChecks)
def check_draft_target(request: HttpRequest, draft_id: int) -> HttpResponse:
    """Why the target is not what the reference makes in the world as it now stands."""
    draft = _draft(request, draft_id)
    failures = ask_engine(draft.owner, check_target, draft.document_text)
    return JsonResponse({"failures": simulator.translate(failures, gettext)})


@router.post("/drafts/{draft_id}/rehearsal", response=WorkbenchSetup)
def open_rehearsal(request: HttpRequest, draft_id: int) -> HttpResponse:
    """What a workbench needs to play the draft."""
    return JsonResponse(workbench_setup(rehearse(_draft(request, draft_id))))


@router.get("/drafts/{draft_id}/checks", response=DraftChecks)
def check_draft(request: HttpRequest, draft_id: int) -> HttpResponse:
    draft = _draft(request, draft_id)
    failures = ask_engine(draft.owner, simulator.check_challenge, draft.document_text)
    checks: DraftChecks = {"failures": simulator.translate(failures, gettext)}
    if newer := catching_up.newer_version(draft):
        checks["newer"] = newer
    return JsonResponse(checks)


@router.post("/drafts/{draft_id}/merge", response={204: None})
def merge_newer_version(request: HttpRequest, draft_id: int, body: MergeIn) -> HttpResponse:
    """Settles what `checks` gave as `newer`. The parts not taken stay as the draft has them."""
    catching_up.catch_up(_draft(request, draft_id), body.version, body.take)
    return HttpResponse(status=204)


@router.post("/drafts/{draft_id}/publication", response=Published)
def publish_draft(request: HttpRequest, draft_id: int) -> Published:
    """Makes a new version. A 422 lists the checks that failed; a 409 asks for a merge first."""
    version = drafts.publish_draft(_draft(request, draft_id))
    url = reverse("studio-challenge", args=[version.challenge.slug])
    return {"slug": version.challenge.slug, "version": version.number, "url": url}


@router.get("/challenges/{slug}/teacher-note", response=TeacherNoteView)
def read_teacher_note(
    request: HttpRequest, slug: str, version: int | None = None, context: str = PRACTICE
) -> TeacherNoteView:
    place = open_in_context(require_teacher(request), slug, version, context)
    return {"parts": teacher_note(place.version)}
