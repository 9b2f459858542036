"""Finds the proposal that each accepted entry of the catalogue was copied from."""

import json
from typing import Any

from django.apps.registry import Apps
from django.db import migrations


def without_slug(version: Any) -> dict[str, Any]:
    return dict(json.loads(version.document_text)) | {"slug": None}


def link(apps: Apps, schema_editor: object) -> None:
    versions = apps.get_model("challenges", "ChallengeVersion").objects
    accepted = versions.filter(
        number=1,
        source=None,
        challenge__owner=None,
        challenge__shipped_digest="",
        challenge__listing__in=["listed", "unlisted", "retired"],
    )
    for copy in accepted.iterator(chunk_size=10):
        proposed = versions.filter(
            challenge__owner__isnull=False, title=copy.title, published_at__lte=copy.published_at
        )
        # Of two equal ones, a challenge that was reviewed is the likelier source.
        for original in proposed.order_by("-challenge__review", "-pk").iterator(chunk_size=10):
            if without_slug(original) == without_slug(copy):
                versions.filter(pk=copy.pk).update(source=original)
                break


class Migration(migrations.Migration):
    dependencies = [("challenges", "0005_history")]

    operations = [migrations.RunPython(link, migrations.RunPython.noop)]
