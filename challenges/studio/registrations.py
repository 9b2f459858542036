"""The studio's link, its context, and its part of a teacher's data."""

import json
from collections.abc import Iterator
from typing import Any

from django.db import transaction
from django.db.models import ProtectedError, RestrictedError
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy

from accounts.access import current_user
from accounts.models import User
from accounts.personal_data import DataPart, register_data
from challenges.catalogue import entries
from challenges.contexts import register_context
from challenges.models import Challenge, Workspace
from challenges.studio import rehearsals
from challenges.studio.drafts import delete_draft
from common.json_stream import stream_rows
from common.navigation import Link, register_links

register_context(rehearsals.KIND, rehearsals.find_rehearsal)


@register_links
def _links(request: HttpRequest) -> list[Link]:
    user = current_user(request)
    return [Link(25, gettext("Studio"), reverse("studio"))] if user and user.can_teach else []


def _export(user: User) -> Iterator[dict[str, Any]]:
    yield from stream_rows(entries.own_versions(user), lambda row: json.loads(row.document_text))
    yield from stream_rows(user.drafts.filter(is_changed=True), lambda draft: draft.document)


def _export_publications(user: User) -> list[dict[str, Any]]:
    versions = user.publications.order_by("pk").values_list("title", "number", "published_at")
    return [
        {"title": title, "version": number, "publishedAt": published_at.isoformat()}
        for title, number, published_at in versions
    ]


def _erase_publications(user: User) -> None:
    user.publications.update(published_by=None)


def _erase(user: User) -> None:
    for draft in user.drafts.all():
        delete_draft(draft)
    user.attempts.filter(version__challenge__owner=user).delete()
    for challenge in user.challenges.all():
        if not _delete_unless_used(challenge):
            # Other people's work rests on it, so it stays, with no author and out of every list.
            sealed = {"owner": None, "listing": Challenge.Listing.SEALED, "review": ""}
            Challenge.objects.filter(pk=challenge.pk).update(review_note="", **sealed)


def _delete_unless_used(challenge: Challenge) -> bool:
    if challenge.workspaces.exclude(owner=challenge.owner).exists():
        return False
    try:
        with transaction.atomic():
            variants = Challenge.objects.filter(versions__variant__base__challenge=challenge)
            if Workspace.objects.filter(challenge__in=variants).exists():
                return False
            variants.delete()
            challenge.delete()
    except (ProtectedError, RestrictedError):
        return False
    return True


register_data(
    DataPart(
        name="challenges",
        label=gettext_lazy("Challenges and drafts made in the studio"),
        count=lambda user: user.challenges.count() + user.drafts.filter(is_changed=True).count(),
        export=_export,
        erase=_erase,
    )
)
register_data(
    DataPart(
        name="publications",
        label=gettext_lazy("Their name in the history of a challenge"),
        count=lambda user: user.publications.count(),
        export=_export_publications,
        erase=_erase_publications,
    )
)
