"""Making challenges: a blank one, a target from a reference, a fresh variant, a surprise."""

import math
from collections.abc import Iterable, Iterator
from random import Random
from typing import Any

from pydantic import ValidationError

from simulator.authoring.hooks import Author, Json
from simulator.authoring.plain import as_plain_blocks
from simulator.authoring.publishing import check_challenge, check_reference, reference_problems
from simulator.challenge import Challenge, TeacherNote, load_challenge, require_rig
from simulator.document import is_storable
from simulator.errors import BadChallenge, problem_at
from simulator.language.faces import bare_program
from simulator.protocol import Problem
from simulator.rigs import rig_names
from simulator.run import check_program, replay
from simulator.scoring import DEFAULT_WEIGHTS, Scoring, program_cost
from simulator.wording import Words, gettext_noop, problem, say
from simulator.worlds import patch_between, patched

USUAL_SURPRISE_RIG = "arm"
# A variant is different enough when the old answer earns no star. Failing that, one star will do.
_OLD_ANSWER_PROGRESS = (50, 90)
# Faults that blocks on a screen cannot have, so an editor could not show them to be mended.
_UNEDITABLE = (
    "not-a-program",
    "not-a-block",
    "bad-block-id",
    "unknown-block",
    "unknown-joint",
    "unknown-bar",
)
_SEVERAL_WORLDS = gettext_noop(
    "A challenge with several worlds has no variants: its answer is meant to work anywhere. "
    "Make a copy, and give that new worlds."
)
_COMPUTED = gettext_noop(
    "No variant can be made, because the reference or the starter works out its own numbers. "
    "Make a copy, and change its world."
)
# What a challenge says of its own starter and numbers, which a variant does not keep.
_OF_ONE_ANSWER = ("work", "prediction", "slips", "lazy")
_UNSCORED = {"referenceProgramCost": 0, "referenceTimeMs": 0}


def blank_document(rig: str) -> Json:
    """A new challenge that loads, and has no reference yet.

    >>> blank_document("cords")["blocks"]
    ['move-to', 'move-by', 'grip', 'release', 'wait', 'repeat']
    """
    return {
        "format": 1,
        "slug": "untitled",
        "title": "Untitled",
        "rig": rig,
        "brief": "",
        "hints": [],
        "scoring": {"weights": DEFAULT_WEIGHTS.model_dump(), **_UNSCORED},
        **_author(rig).blank(),
    }


def with_reference(document: Json, reference: object) -> Json:
    """The document with this reference, and the target, cost and time that follow from it.

    Raises BadChallenge if the rest does not load, or the program does not run to its end.

    >>> made = with_reference(blank_document("cords"), {"python": "wait(500)"})
    >>> made["scoring"]["referenceProgramCost"]
    1.25
    """
    author, scoring = _author(document.get("rig")), document.get("scoring")
    rehearsal = _without_targets(document) | {"reference": reference, "scoring": _UNSCORED}
    run = replay(load_challenge(playable(rehearsal)), reference)
    result = run.summary()
    metrics = result["metrics"]
    if (problems := reference_problems(result)) or metrics is None:
        raise BadChallenge(problems)
    worlds = [
        author.with_target(world, result | ran.sweep.result_keys())
        for world, ran in zip(worlds_of(rehearsal), run.worlds, strict=True)
    ]
    return with_worlds(rehearsal, worlds) | {
        "scoring": {
            **(scoring if isinstance(scoring, dict) else {}),
            "referenceProgramCost": program_cost(metrics),
            # Rounded up, so that a sum's last bit never costs the reference its 100.
            "referenceTimeMs": math.ceil(metrics["estimatedDurationMs"] + 1e-6),
        },
    }


def check_target(document: Json) -> list[Problem]:
    """What is wrong with a draft's target, whatever state its words and weights are in."""
    scoring = document.get("scoring")
    if isinstance(scoring, dict):
        document = document | {"scoring": scoring | {"weights": DEFAULT_WEIGHTS.model_dump()}}
    try:
        return check_reference(load_challenge(playable(document)))
    except BadChallenge as bad:
        return bad.problems


def worlds_of(document: Json) -> list[Json]:
    """Each world whole, in order. `world` and each entry of `moreWorlds` must be objects."""
    patches = [more.get("patch", {}) for more in document.get("moreWorlds", [])]
    return [document["world"], *(patched(document["world"], patch) for patch in patches)]


def with_worlds(document: Json, worlds: list[Json]) -> Json:
    """The document with these in place of its own worlds, one for one."""
    first, *others = worlds
    pairs = zip(document.get("moreWorlds", []), others, strict=True)
    more = [entry | {"patch": patch_between(first, world)} for entry, world in pairs]
    return document | {"world": first} | ({"moreWorlds": more} if more else {})


def _without_targets(document: Json) -> Json:
    """Leaves what is malformed as it is, for loading to name."""
    author, more = _author(document.get("rig")), document.get("moreWorlds", [])
    if not isinstance(document.get("world"), dict):
        return document
    if not isinstance(more, list) or not all(_is_patch(entry) for entry in more):
        return document
    return with_worlds(document, [author.without_target(world) for world in worlds_of(document)])


def _is_patch(entry: object) -> bool:
    patch = entry.get("patch", {}) if isinstance(entry, dict) else None
    return isinstance(patch, dict) and is_storable(patch)


def with_defaults(document: Json) -> Json:
    """The document with every optional key written out, for an editor. Raises BadChallenge."""
    challenge = load_challenge(document)
    for name, program in (("starter", challenge.starter), ("reference", challenge.reference)):
        # Any text can be shown and mended.
        is_text = set(bare_program(program) or ()) == {"python"}
        for error in [] if program is None or is_text else check_program(challenge, program):
            if error["code"] in _UNEDITABLE:
                place = f"{name} {error.get('sourceBlockId', '')}".strip()
                cause = Words(error["template"], error["values"])
                raise BadChallenge([problem_at(place, error["code"], cause)])
    others = {key: value for key, value in document.items() if is_storable({key: value})}
    return others | written_out(challenge)


def written_out(challenge: Challenge) -> Json:
    """Every key that has a default, with the hidden worlds whole."""
    complete = challenge.to_public(opened=range(challenge.world_count))
    del complete["rules"]
    for part in (complete, *complete.get("moreWorlds", [])):
        del part["idleCompletion"]
    return complete | {"teacherNote": (challenge.teacher_note or TeacherNote()).model_dump()}


def playable(document: Json) -> Json:
    """An unfinished document, mended where that does not change how the machine moves."""
    mended = document | {"title": document.get("title") or "?"}
    try:
        Scoring.model_validate(document.get("scoring"))
    except ValidationError:
        mended["scoring"] = _UNSCORED
    return mended if document.get("reference") else _without_targets(mended)


def world_presets(document: Json) -> dict[str, Any]:
    """What the rig's world editor can start from. Raises BadChallenge."""
    author, world = _author(document.get("rig")), document.get("world")
    if isinstance(world, dict):
        world = author.without_target(world)
    loaded = load_challenge(blank_document(document["rig"]) | {"world": world})
    return author.presets(loaded.to_public()["world"])


def make_variant(document: Json, seed: int | str) -> Json:
    """The same idea with another answer; the same seed gives the same one. Raises BadChallenge.

    >>> first = surprise(1, "cords")
    >>> make_variant(first, seed=2)["reference"] == first["reference"]
    False
    """
    if failures := check_challenge(document):
        raise BadChallenge(failures)
    document = _with_plain_programs({k: v for k, v in document.items() if k not in _OF_ONE_ANSWER})
    candidates = _author(document["rig"]).variants(document, Random(f"variant {seed}"))
    wanted, tolerated = _OLD_ANSWER_PROGRESS
    fallback = None
    for variant in _publishable(document, candidates):
        progress = replay(load_challenge(variant), document["reference"]).to_json()["progress"]
        if progress < wanted:
            return variant
        if progress < tolerated and (fallback is None or progress < fallback[0]):
            fallback = progress, variant
    if fallback:
        return fallback[1]
    words = say(gettext_noop("No variant with a different answer was found. Try again."))
    raise BadChallenge([problem("no-variant", words)])


def _with_plain_programs(document: Json) -> Json:
    """A variant moves a world and rewrites the numbers in its programs, so they must be plain."""
    challenge = load_challenge(document)
    if challenge.has_more_worlds:
        raise BadChallenge([problem("several-worlds", say(_SEVERAL_WORLDS))])
    programs = {key: as_plain_blocks(challenge, document[key]) for key in ("reference", "starter")}
    if None in programs.values():
        raise BadChallenge([problem("computed-program", say(_COMPUTED))])
    return document | programs


def surprise_rigs() -> dict[str, str]:
    """The title of each rig that can make a surprise, by its name."""
    authors = {rig: _author(rig) for rig in rig_names()}
    return {
        rig: author.title or rig
        for rig, author in authors.items()
        if type(author).surprises is not Author.surprises
    }


def surprise(seed: int | str, rig: str = USUAL_SURPRISE_RIG) -> Json:
    """A challenge that nobody has seen, for a round of a few minutes. It does not hold the seed.

    >>> check_challenge(surprise(7, "cords"))
    []
    """
    candidates = _author(rig).surprises(Random(f"surprise {seed}"))
    for document in _publishable(blank_document(rig) | {"slug": "surprise"}, candidates):
        return document
    words = say(gettext_noop("This machine has no surprise challenges."))
    raise BadChallenge([problem("no-surprise", words)])


def _publishable(base: Json, candidates: Iterable[Json]) -> Iterator[Json]:
    for changes in candidates:
        changed = base | changes
        try:
            document = with_reference(changed, changed["reference"])
        except BadChallenge:
            continue
        if not check_challenge(document):
            yield document


def _author(rig: object) -> Author:
    return require_rig(rig).author()
