"""Saving a project's world. A world that its sender had not seen is kept, never written over."""

import json
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from challenges.catalogue import entries
from challenges.catalogue.documents import document_text
from challenges.studio.engine import ask_engine
from common.errors import Rejection
from common.json_text import encode_json
from projects import jobs
from projects.making import lock_project
from projects.models import Project

MAX_WORLD_BYTES = 256 * 1024
EARLIER_WORLDS_KEPT = 10
# One tab's edits go into the history this far apart.
HISTORY_STEP = timedelta(minutes=5)
# Another tab may still be playing one of the last few.
RECENT_WORLDS_KEPT = 3


def save_world(
    project: Project, world: dict[str, Any], base: int, writer: UUID, sequence: int
) -> bool:
    """`base` is the version that the edit started from. True if it replaced an unseen world."""
    checked = ask_engine(project.owner, jobs.with_world, _bounded(world), project.version.rig)
    _bounded(checked["world"])
    with transaction.atomic():
        project = lock_project(project)
        before, is_same_writer = project.version, project.writer == writer
        document = json.loads(document_text(before))
        if (is_same_writer and sequence <= project.sequence) or (
            document["world"] == checked["world"]
        ):
            return False
        if not is_same_writer or _is_due_for_history(project):
            project.earlier_worlds = [*project.earlier_worlds, before.number][-EARLIER_WORLDS_KEPT:]
        version = entries.publish(project.challenge, document | {"world": checked["world"]})
        old = project.challenge.versions.filter(number__lte=version.number - RECENT_WORLDS_KEPT)
        old.exclude(number__in=project.earlier_worlds).delete()
        project.writer, project.sequence = writer, sequence
        project.save(update_fields=["earlier_worlds", "writer", "sequence"])
        return not is_same_writer and base != before.number


def _is_due_for_history(project: Project) -> bool:
    last = project.challenge.versions.filter(number__in=project.earlier_worlds[-1:])
    return not last.filter(published_at__gt=project.version.published_at - HISTORY_STEP).exists()


def _bounded(world: dict[str, Any]) -> str:
    text = encode_json(world)
    if len(text) > MAX_WORLD_BYTES:
        message = _("This world is too large to save: the limit is {limit} KB. Take some away.")
        raise Rejection("too-large", message.format(limit=MAX_WORLD_BYTES // 1024), status=413)
    return text
