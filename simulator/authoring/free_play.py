"""A challenge with nothing to achieve: a world, every block, and maybe a program to start from."""

from simulator.authoring.hooks import Json
from simulator.authoring.making import blank_document
from simulator.challenge import load_challenge, require_rig
from simulator.language.vocabulary import GROUPS, SHARED_BLOCK_TYPES


def free_document(rig: str, world: Json | None = None) -> Json:
    """Keeps of `world` only what the rig names, and no target. Raises BadChallenge.

    >>> load_challenge(free_document("cords")).is_free_play
    True
    """
    kind = require_rig(rig)
    author = kind.author()
    document = blank_document(rig) | {
        "freePlay": True,
        "blocks": [*kind.block_types, *SHARED_BLOCK_TYPES, *GROUPS],
        "world": author.first_free_world() if world is None else author.without_aims(world),
    }
    return document | {"world": load_challenge(document).worlds[0].dump()}
