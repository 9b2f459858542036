"""One more world for a challenge, made by varying its first."""

from collections.abc import Iterator
from itertools import chain, islice, zip_longest
from random import Random
from typing import Any, NamedTuple

from simulator.authoring.hooks import Author, Json
from simulator.authoring.settings import Setting, alone_in, settings_of
from simulator.challenge import require_rig
from simulator.errors import BadChallenge
from simulator.run import Run, replay
from simulator.wording import gettext_noop, problem, say
from simulator.worlds import MAX_WORLDS

_TRIES = 24
_FULL_HOUSE = gettext_noop("A challenge can have {most} worlds at most. Remove one first.")
_NONE_FOUND = gettext_noop("No different world was found. Add a copy, and edit it.")


class _Tried(NamedTuple):
    setting: Setting
    # The reference gives other commands here than in the first world, and does the job.
    is_sensed: bool


def vary_world(document: Json, seed: int | str) -> Json:
    """A `world` and an `order` that the document does not have yet. Raises BadChallenge.

    If it can, it is one that the reference senses and solves, and then its target is set.
    """
    settings = settings_of(document)
    if len(settings) >= MAX_WORLDS:
        raise BadChallenge([problem("too-many-worlds", say(_FULL_HOUSE, most=MAX_WORLDS))])
    author = require_rig(document.get("rig")).author()
    challenge = alone_in(document, settings[0])
    first = Setting(challenge.worlds[0].dump(), dict(challenge.worlds[0].order))
    usual = _commands(replay(challenge, document.get("reference")))
    taken = [(author.without_target(each.world), each.order) for each in (first, *settings)]
    fallback = None
    for candidate in islice(_candidates(author, first, Random(f"world {seed}")), _TRIES):
        if (author.without_target(candidate.world), candidate.order) in taken:
            continue
        try:
            tried = _try(author, document, candidate, usual)
        except BadChallenge:
            continue
        if tried.is_sensed:
            return tried.setting._asdict()
        fallback = fallback or tried.setting
        if not usual:
            break
    if fallback is None:
        raise BadChallenge([problem("no-other-world", say(_NONE_FOUND))])
    return fallback._asdict()


def _candidates(author: Author, first: Setting, rng: Random) -> Iterator[Setting]:
    worlds = (first._replace(world=world) for world in author.other_worlds(first.world, rng))
    orders = (
        first._replace(order={name: _varied(entry, rng) for name, entry in first.order.items()})
        for _ in range(_TRIES if first.order else 0)
    )
    return filter(None, chain.from_iterable(zip_longest(worlds, orders)))


def _varied(entry: Any, rng: Random) -> Any:
    if isinstance(entry, list):
        shuffled = rng.sample(entry, len(entry))
        return shuffled if shuffled != entry else [_varied(item, rng) for item in entry]
    if type(entry) is int and entry > 0:
        return max(1, entry + rng.choice((-2, -1, 1, 2)))
    if type(entry) in (int, float):
        scaled = entry * rng.choice((0.6, 0.8, 1.2, 1.4))
        return round(scaled) if type(entry) is int else round(scaled, 2)
    return entry


def _try(author: Author, document: Json, setting: Setting, usual: list[Any]) -> _Tried:
    run = replay(alone_in(document, setting), document.get("reference"))
    result = run.to_json()
    if result["outcome"] != "completed" or _commands(run) == usual:
        return _Tried(setting, False)
    # Among several worlds, as this one will be.
    world = author.with_target(author.without_target(setting.world), {**result, "worlds": []})
    aimed = setting._replace(world=world)
    again = replay(alone_in(document, aimed), document["reference"]).to_json()
    return _Tried(aimed, True) if again["progress"] > 100 - 1e-6 else _Tried(setting, False)


def _commands(run: Run) -> list[Any]:
    return [step.action for step in run.schedule.program.steps] if run.schedule else []
