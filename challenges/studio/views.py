"""The studio's pages."""

import json
import secrets

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

import simulator
from accounts.access import require_teacher
from accounts.forms import ActionForm, AsTypedField, PageForm
from accounts.models import Role
from challenges.catalogue import entries
from challenges.catalogue.course import in_units
from challenges.catalogue.documents import brief_html, document_text, teacher_note
from challenges.catalogue.prose import render_markdown
from challenges.models import Challenge, ChallengeVersion
from challenges.schemas import StudioSetup
from challenges.studio import drafts, files, proposals
from common.errors import Forbidden, NotFound, Rejection
from simulator.language.vocabulary import SHARED_BLOCK_TYPES
from simulator.rigs import rig_class


class RigForm(PageForm):
    rig = AsTypedField()


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return _index(request)


def _index(request: HttpRequest, import_failure: Rejection | None = None) -> HttpResponse:
    teacher = require_teacher(request)
    changed = teacher.drafts.filter(is_changed=True).defer("document_text", "workspaces_text")
    shared = entries.shared_versions(teacher).exclude(challenge__owner=teacher)
    is_admin = teacher.role == Role.ADMIN
    context = {
        "rigs": [(rig, _(rig_class(rig).author().title) or rig) for rig in simulator.rig_names()],
        "drafts": changed.order_by("-saved_at"),
        "own": entries.own_versions(teacher),
        "shared": shared,
        "units": in_units(entries.listed_versions()).items(),
        "is_admin": is_admin,
        "proposal_count": proposals.proposals().count() if is_admin else 0,
        "import_problems": import_failure and import_failure.problems,
        "max_file_bytes": files.MAX_FILE_BYTES,
        "too_large": files.too_large(),
    }
    status = import_failure.status if import_failure else 200
    return render(request, "challenges/studio/index.html", context, status=status)


@require_POST
def new(request: HttpRequest) -> HttpResponse:
    draft = drafts.start_blank(require_teacher(request), RigForm(request).read()["rig"])
    return redirect("studio-draft", draft.pk)


@require_POST
def import_file(request: HttpRequest) -> HttpResponse:
    teacher = require_teacher(request)
    try:
        draft = drafts.start_draft(teacher, files.read_upload(request.FILES.get("file")))
    except Rejection as failure:
        return _index(request, failure)
    return redirect("studio-draft", draft.pk)


@require_safe
def edit_draft(request: HttpRequest, draft_id: int) -> HttpResponse:
    draft = drafts.find_draft(require_teacher(request), draft_id)
    document = draft.document
    setup: StudioSetup = {
        "id": draft.pk,
        "ownerId": str(draft.owner_id),
        "revision": draft.revision,
        "document": document,
        "workspaces": draft.workspaces,
        "briefHtml": render_markdown(str(document.get("brief", ""))),
        "blockTypes": [*rig_class(draft.rig).block_types, *SHARED_BLOCK_TYPES],
        "isPublished": draft.base_id is not None,
        "baseId": draft.base_id,
    }
    get_token(request)
    return render(request, "challenges/studio/draft.html", {"setup": setup, "draft": draft})


@require_safe
def export_draft(request: HttpRequest, draft_id: int) -> HttpResponse:
    draft = drafts.find_draft(require_teacher(request), draft_id)
    return files.download(draft.document, draft.title)


@require_POST
def delete_draft(request: HttpRequest, draft_id: int) -> HttpResponse:
    drafts.delete_draft(drafts.find_draft(require_teacher(request), draft_id))
    messages.success(request, _("The draft is deleted."))
    return redirect("studio")


def visible_version(request: HttpRequest, slug: str) -> ChallengeVersion:
    return entries.version_among(entries.studio_versions(require_teacher(request)), slug)


@require_safe
def show_challenge(request: HttpRequest, slug: str) -> HttpResponse:
    teacher = require_teacher(request)
    try:
        version = visible_version(request, slug)
    except NotFound:
        if teacher.role != Role.ADMIN or not (reason := proposals.why_not_waiting(slug)):
            raise
        messages.info(request, reason)
        return redirect("studio-catalogue")
    context = {
        "version": version,
        "challenge": version.challenge,
        "brief": brief_html(version),
        "hints": json.loads(document_text(version)).get("hints", []),
        "note": teacher_note(version),
        "may_edit": entries.may_edit(teacher, version.challenge),
        "listed": proposals.listed_copy(version.challenge),
        "is_own": version.challenge.owner_id == teacher.pk,
    }
    return render(request, "challenges/studio/challenge.html", context)


@require_safe
def export_challenge(request: HttpRequest, slug: str) -> HttpResponse:
    version = visible_version(request, slug)
    return files.download(json.loads(document_text(version)), version.title)


@require_POST
def edit(request: HttpRequest, slug: str) -> HttpResponse:
    draft = drafts.start_editing(require_teacher(request), visible_version(request, slug))
    return redirect("studio-draft", draft.pk)


@require_POST
def copy(request: HttpRequest, slug: str) -> HttpResponse:
    draft = drafts.start_copy(require_teacher(request), visible_version(request, slug))
    return redirect("studio-draft", draft.pk)


@require_POST
def vary(request: HttpRequest, slug: str) -> HttpResponse:
    teacher, version = require_teacher(request), visible_version(request, slug)
    try:
        variant = drafts.publish_variant(teacher, version, secrets.randbits(128))
    except Rejection as failure:
        messages.error(request, str(failure))
        return redirect("studio-challenge", slug)
    advice = _(
        "Your variant is ready to assign, and the old answer does not solve it. Its brief and "
        "hints are the original's: edit any that name a number, a side or a direction."
    )
    messages.success(request, advice)
    return redirect("studio-challenge", variant.challenge.slug)


@require_POST
def change_standing(request: HttpRequest, slug: str) -> HttpResponse:
    """An author shares, proposes, withdraws, retires or brings back a challenge of their own."""
    challenge = visible_version(request, slug).challenge
    action = ActionForm(request).read()["action"]
    if challenge.owner_id != require_teacher(request).pk:
        raise Forbidden
    if action in ("share", "unshare"):
        Challenge.objects.filter(pk=challenge.pk).update(is_shared=action == "share")
        return redirect("studio-challenge", slug)
    listing = Challenge.Listing.RETIRED if action == "retire" else Challenge.Listing.PRIVATE
    Challenge.objects.filter(pk=challenge.pk).update(listing=listing)
    if action == "propose":
        proposals.set_review(challenge, Challenge.Review.WAITING)
    elif challenge.review == Challenge.Review.WAITING:
        proposals.set_review(challenge, Challenge.Review.WITHDRAWN)
    return redirect("studio-challenge", slug)
