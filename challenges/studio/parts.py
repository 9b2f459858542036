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
from simulator import BadChallenge
from simulator.authoring.making import written_out
from simulator.authoring.settings import settings_of
from simulator.worlds import patch_between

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
        if self.key == "world":
            return _every_world(document)
        value = _without_block_ids(_read(document, self.key))
        return None if value == [] else value


PARTS = (
    Part("title", _("Title")),
    Part("brief", _("Brief")),
    Part("hints", _("Hints")),
    Part("work", _("Kind of work")),
    Part("prediction", _("Prediction")),
    Part("slips", _("Hints for particular mistakes")),
    Part("lazy", _("Answers that must not pass")),
    Part("teacherNote.aim", _("Aim")),
    Part("teacherNote.mistakes", _("Common mistakes")),
    Part("teacherNote.question", _("A question to discuss")),
    Part("blocks", _("Blocks that students may use")),
    Part("concepts", _("Ideas that it teaches")),
    Part("requires", _("Ideas that a full mark needs")),
    Part("scoring.weights", _("How much each part of the score counts")),
    # The other worlds are patches on the first, and mean nothing beside another.
    Part("world", _("World and target"), ("order", "moreWorlds")),
    Part("reference", _("Reference"), ("scoring.referenceProgramCost", "scoring.referenceTimeMs")),
    Part("starter", _("Starter")),
)


def in_full(version: ChallengeVersion) -> Json:
    """The document with its defaults written out, as a draft of it begins."""
    return dict(json.loads(document_text(version)) | written_out(loaded(version)))


def changed_parts(before: Json, after: Json) -> list[Part]:
    return [part for part in PARTS if part.of(before) != part.of(after)]


def with_parts(document: Json, source: Json, parts: Iterable[Part]) -> Json:
    merged = copy.deepcopy(document)
    for part in parts:
        for key in (part.key, *part.followers):
            outer, _dot, inner = key.partition(".")
            if inner and isinstance(merged.get(outer), dict):
                merged[outer][inner] = _read(source, key)
            elif outer in source:
                merged[outer] = source[outer]
            else:
                merged.pop(outer, None)
    return merged


def _read(document: Json, key: str) -> Any:
    value: Any = document
    for name in key.split("."):
        value = value.get(name) if isinstance(value, dict) else None
    return value


def _every_world(document: Json) -> Any:
    """The first world's settings, with its order and each other world beside them."""
    try:
        first, *others = settings_of(document)
    except BadChallenge:
        return [document.get(key) for key in ("world", "order", "moreWorlds")]
    every = first.world | {"order": _spelt_out(first.order)}
    for place, other in enumerate(others):
        every[f"world {place + 2}"] = {
            "hidden": document["moreWorlds"][place].get("hidden", False),
            "order": _spelt_out(other.order),
            **patch_between(first.world, other.world),
        }
    return every


def _spelt_out(order: Json) -> Json:
    return {name: json.dumps(entry, ensure_ascii=False) for name, entry in order.items()}


def _without_block_ids(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    kept = {name: item for name, item in value.items() if name not in ("sourceBlockId", "line")}
    for name in ("nodes", "body", "elifs", "else"):
        if isinstance(kept.get(name), list):
            kept[name] = [_without_block_ids(node) for node in kept[name]]
    return kept
