from typing import Annotated, Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.utils.translation import gettext
from ninja import Field, Router, Schema

import simulator
from accounts.access import require_teacher
from challenges.contexts import PRACTICE, open_place
from challenges.documents import teacher_note
from challenges.models import Draft
from challenges.prose import render_markdown
from challenges.schemas import DraftChecks, DraftSaved, Published, TeacherNoteView, WorkbenchSetup
from challenges.studio import drafts, jobs
from challenges.studio.engine import ask_engine
from challenges.studio.rehearsals import rehearse
from challenges.views import workbench_setup
from common.json_text import encode_json
from simulator.authoring import world_presets

MAX_BRIEF_LENGTH = 20_000

Count = Annotated[int, Field(ge=0, lt=2**31)]

router = Router(tags=["studio"])


class DraftIn(Schema):
    document: dict[str, Any]
    workspaces: dict[str, Any]
    revision: Count = Field(description="The one that this edit started from")
    writer: UUID = Field(description="The browser tab's own, so that a retry is harmless")
    sequence: Count


class ReferenceIn(Schema):
    program: Any = Field(description="Program IR")


def _draft(request: HttpRequest, draft_id: int) -> Draft:
    return drafts.find_draft(require_teacher(request), draft_id)


@router.put("/drafts/{draft_id}", response=DraftSaved)
def save_draft(request: HttpRequest, draft_id: int, body: DraftIn) -> DraftSaved:
    """Answers with another id if the draft has changed elsewhere: both are kept."""
    turn = (body.revision, body.writer, body.sequence)
    saved = drafts.save_draft(_draft(request, draft_id), body.document, body.workspaces, *turn)
    brief = render_markdown(str(body.document.get("brief", ""))[:MAX_BRIEF_LENGTH])
    return {"id": saved.pk, "revision": saved.revision, "briefHtml": brief}


@router.get("/drafts/{draft_id}/presets", response=dict[str, Any])
def list_presets(request: HttpRequest, draft_id: int) -> HttpResponse:
    """Starting points for the rig's world editor."""
    draft = _draft(request, draft_id)
    return JsonResponse(ask_engine(draft.owner, world_presets, draft.document_text))


@router.post("/drafts/{draft_id}/target", response=dict[str, Any])
def make_target(request: HttpRequest, draft_id: int, body: ReferenceIn) -> HttpResponse:
    """The document with this reference, and its target, cost and time. Nothing is stored."""
    draft, program = _draft(request, draft_id), encode_json(body.program)
    return JsonResponse(ask_engine(draft.owner, jobs.with_reference, draft.document_text, program))


@router.post("/drafts/{draft_id}/rehearsal", response=WorkbenchSetup)
def open_rehearsal(request: HttpRequest, draft_id: int) -> HttpResponse:
    """What a workbench needs to play the draft."""
    return JsonResponse(workbench_setup(rehearse(_draft(request, draft_id))))


@router.get("/drafts/{draft_id}/checks", response=DraftChecks)
def check_draft(request: HttpRequest, draft_id: int) -> HttpResponse:
    draft = _draft(request, draft_id)
    failures = ask_engine(draft.owner, simulator.check_challenge, draft.document_text)
    return JsonResponse({"failures": simulator.translate(failures, gettext)})


@router.post("/drafts/{draft_id}/publication", response=Published)
def publish_draft(request: HttpRequest, draft_id: int) -> Published:
    """Makes a new version. A 422 lists the checks that failed."""
    version = drafts.publish_draft(_draft(request, draft_id))
    url = reverse("studio-challenge", args=[version.challenge.slug])
    return {"slug": version.challenge.slug, "version": version.number, "url": url}


@router.get("/challenges/{slug}/teacher-note", response=TeacherNoteView)
def read_teacher_note(
    request: HttpRequest, slug: str, version: int | None = None, context: str = PRACTICE
) -> TeacherNoteView:
    place = open_place(require_teacher(request), slug, version, context)
    return {"parts": teacher_note(place.version)}
