"""A challenge's earlier versions, for those who may edit it."""

import json

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.access import require_teacher
from challenges.catalogue import entries
from challenges.catalogue.documents import document_text
from challenges.models import Challenge, ChallengeVersion
from challenges.studio.differences import between_versions
from challenges.studio.drafts import require_editor
from challenges.studio.views import visible_version


def _editable(request: HttpRequest, slug: str) -> ChallengeVersion:
    current = visible_version(request, slug)
    require_editor(require_teacher(request), current.challenge)
    return current


@require_safe
def show(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    """What restoring an earlier version would change, or what the current one did change."""
    current = _editable(request, slug)
    version = entries.find_version(slug, number)
    versions = entries.versions().filter(challenge=current.challenge).order_by("-number")
    before = versions.filter(number__lt=number).first() if version == current else current
    context = {
        "current": current,
        "version": version,
        "before": before,
        "differences": between_versions(before, version) if before else [],
        "versions": versions.select_related("published_by"),
    }
    return render(request, "challenges/studio/history.html", context)


@require_POST
def restore(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    """Publishes the version again, so that the history loses nothing."""
    challenge = _editable(request, slug).challenge
    version = entries.find_version(slug, number)
    with transaction.atomic():
        Challenge.objects.select_for_update().get(pk=challenge.pk)
        current = entries.find_version(slug)
        if current.digest != version.digest:
            if request.POST.get("current") != str(current.number):
                changed = _("Version {number} has just been published. Compare them again.")
                messages.error(request, changed.format(number=current.number))
                return redirect("studio-version", slug, number)
            document, editor = json.loads(document_text(version)), require_teacher(request)
            current = entries.publish(challenge, document, by=editor, source=version.source)
    done = _("Version {old} is back, as version {new}.")
    messages.success(request, done.format(old=number, new=current.number))
    return redirect("studio-challenge", slug)
