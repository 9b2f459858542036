"""A draft's worlds one at a time, so that a broken one hides nothing about the others."""

from typing import NamedTuple

from pydantic import ValidationError

from simulator.authoring.hooks import Json
from simulator.authoring.making import blank_document
from simulator.challenge import Challenge, load_challenge, require_rig
from simulator.document import Document
from simulator.errors import BadChallenge, problems_of
from simulator.worlds import MoreWorlds, Order, patched


class Setting(NamedTuple):
    world: Json
    order: Json


class _Worlds(Document):
    world: Json
    order: Order = {}
    more_worlds: MoreWorlds = []


def settings_of(document: Json) -> list[Setting]:
    """Each world whole, loaded or not. Raises BadChallenge if they cannot be told apart."""
    try:
        given = _Worlds.model_validate(document)
    except ValidationError as error:
        raise BadChallenge(problems_of(error, "bad-challenge")) from None
    return [Setting(given.world, given.order)] + [
        Setting(patched(given.world, more.patch), given.order if more.order is None else more.order)
        for more in given.more_worlds
    ]


def alone_in(document: Json, setting: Setting) -> Challenge:
    """The challenge in that world only, less a target that edits spoilt. Raises BadChallenge."""
    author = require_rig(document.get("rig")).author()
    plain = blank_document(document["rig"]) | {"blocks": document.get("blocks")}
    try:
        return load_challenge(plain | setting._asdict())
    except BadChallenge:
        aimless = setting._replace(world=author.without_target(setting.world))
        return load_challenge(plain | aimless._asdict())
