"""A challenge document as the parts that an author thinks of, to compare and to merge."""

import copy
import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from challenges.catalogue.documents import document_text, loaded
from challenges.models import ChallengeVersion
from simulator.challenge import TeacherNote

Json = dict[str, Any]


@dataclass(frozen=True)
class Part:
    # Its place in the document, such as "teacherNote.aim".
    key: str
    title: str | Promise
    # What follows from it, and so goes where it goes.
    followers: tuple[str, ...] = ()

    def of(self, document: Json) -> Any:
        """A draft may hold anything, so a part that is not there is None."""
        return _without_block_ids(_read(document, self.key))


PARTS = (
    Part("title", _("Title")),
    Part("brief", _("Brief")),
    Part("hints", _("Hints")),
    Part("teacherNote.aim", _("Aim")),
    Part("teacherNote.mistakes", _("Common mistakes")),
    Part("teacherNote.question", _("A question to discuss")),
    Part("blocks", _("Blocks that students may use")),
    Part("scoring.weights", _("How much each part of the score counts")),
    Part("world", _("World and target")),
    Part("reference", _("Reference"), ("scoring.referenceProgramCost", "scoring.referenceTimeMs")),
    Part("starter", _("Starter")),
)


def in_full(version: ChallengeVersion) -> Json:
    """The document with its defaults written out, as a draft of it begins."""
    challenge = loaded(version)
    note = (challenge.teacher_note or TeacherNote()).model_dump()
    return dict(json.loads(document_text(version)) | challenge.to_public() | {"teacherNote": note})


def changed_parts(before: Json, after: Json) -> list[Part]:
    return [part for part in PARTS if part.of(before) != part.of(after)]


def with_parts(document: Json, source: Json, parts: Iterable[Part]) -> Json:
    merged = copy.deepcopy(document)
    for part in parts:
        for key in (part.key, *part.followers):
            outer, _dot, inner = key.partition(".")
            if inner and isinstance(merged.get(outer), dict):
                merged[outer][inner] = _read(source, key)
            else:
                merged[outer] = source.get(outer)
    return merged


def _read(document: Json, key: str) -> Any:
    value: Any = document
    for name in key.split("."):
        value = value.get(name) if isinstance(value, dict) else None
    return value


def _without_block_ids(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    kept = {name: item for name, item in value.items() if name != "sourceBlockId"}
    for name in ("nodes", "body"):
        if isinstance(kept.get(name), list):
            kept[name] = [_without_block_ids(node) for node in kept[name]]
    return kept
