"""A variant that a student can be given unseen: proved winnable, with words that fit it."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from simulator.authoring.blending import blends_of
from simulator.authoring.hooks import Author, Json
from simulator.authoring.lessons import check_lesson
from simulator.authoring.making import make_variant, with_reference, with_worlds
from simulator.authoring.plain import as_plain_blocks
from simulator.authoring.publishing import check_challenge
from simulator.authoring.rewording import hints_for
from simulator.authoring.settings import Setting, alone_in, settings_of
from simulator.challenge import load_challenge, require_rig
from simulator.errors import BadChallenge
from simulator.marks import explain_mark
from simulator.protocol import Problem
from simulator.run import replay
from simulator.wording import gettext_noop, problem, say

_TRIES = 6
_BLENDS_TRIED = 4
_FULL = 100 - 1e-6

_NO_ANSWER = gettext_noop("It has no answer and starter to prove a variant with.")
_QUOTES = gettext_noop("Its brief gives numbers or sides that a variant would change.")
_COMPUTED = gettext_noop("It has one world, and its answer works out its own numbers.")
_NO_ROOM = gettext_noop("No new world fits between its own.")
_NONE_FOUND = gettext_noop("No variant could be proved winnable.")


def why_not_varied(document: Json) -> Problem | None:
    """What rules variants out at a glance. Without it, `own_variant` may still find none."""
    if not document.get("reference") or not document.get("starter"):
        return problem("no-answer", say(_NO_ANSWER))
    if document.get("moreWorlds"):
        settings = settings_of(document)
        free = settings[_kept_worlds(document) :]
        has_room = any(
            any(blends_of(each, settings, _author(document), Random(0))) for each in free
        )
        return None if has_room else problem("no-room", say(_NO_ROOM))
    if _author(document).is_outdated_by_variants(document.get("brief", "")):
        return problem("brief-quotes", say(_QUOTES))
    challenge = load_challenge(document)
    if any(as_plain_blocks(challenge, document[key]) is None for key in ("reference", "starter")):
        return problem("computed-program", say(_COMPUTED))
    return None


def own_variant(document: Json, seed: int | str) -> Json:
    """The same seed gives the same one. Raises BadChallenge.

    Its reference earns three stars and a full mark, and its starter no star.
    """
    if failures := check_challenge(document) or [*filter(None, [why_not_varied(document)])]:
        raise BadChallenge(failures)
    for number in range(_TRIES):
        try:
            if document.get("moreWorlds"):
                # Shown worlds may be tuned to catch a slip, so the later tries leave them.
                variant = _with_fresh_worlds(document, f"{seed} {number}", number >= _TRIES / 2)
            else:
                variant = _with_another_answer(document, f"{seed} {number}")
        except BadChallenge:
            continue
        if variant and _is_proved(variant):
            return variant
    raise BadChallenge([problem("no-variant", say(_NONE_FOUND))])


def _is_proved(variant: Json) -> bool:
    challenge = load_challenge(variant)
    # Run and Test leave the hidden worlds out, and must be winnable too.
    results = [replay(each, each.reference).summary() for each in (challenge, challenge.shown())]
    return (
        all(result["stars"] == 3 for result in results)
        and explain_mark(challenge, results[0])[1]["code"] == "full"
        and not check_lesson(challenge)
        and not check_challenge(variant)
    )


def _with_another_answer(document: Json, seed: str) -> Json:
    variant = make_variant(document, seed)
    return variant | {"hints": hints_for(variant, _author(document))}


def _with_fresh_worlds(document: Json, seed: str, keeps_shown: bool) -> Json | None:
    """The words and programs stay: a right answer is meant to work in any world."""
    rng, settings = Random(f"worlds {seed}"), settings_of(document)
    fresh = list(settings)
    for place in range(_kept_worlds(document), len(settings)):
        if keeps_shown and not (place and document["moreWorlds"][place - 1].get("hidden")):
            continue
        solved = _solved_blends(document, settings[place], settings, rng)
        fresh[place] = next((each for each in solved if each not in fresh), settings[place])
    if fresh == settings:
        return None
    pairs = zip(document["moreWorlds"], fresh[1:], strict=True)
    orders = {"order": fresh[0].order, "moreWorlds": [m | {"order": s.order} for m, s in pairs]}
    variant = with_worlds(document | orders, [setting.world for setting in fresh])
    return with_reference(variant, document["reference"])


def _solved_blends(
    document: Json, own: Setting, settings: list[Setting], rng: Random
) -> Iterator[Setting]:
    """A goal moves with its world, and the reference must reach it. Only an order sets another."""
    author = _author(document)
    for blend in islice(blends_of(own, settings, author, rng), _BLENDS_TRIED):
        try:
            result = replay(alone_in(document, blend), document["reference"]).summary()
        except BadChallenge:
            continue
        is_same_world = author.without_target(blend.world) == author.without_target(own.world)
        is_reordered = is_same_world and blend.order != own.order
        if result["score"] and (is_reordered or result["progress"] >= _FULL):
            yield blend


def _kept_worlds(document: Json) -> int:
    """A prediction is about the first world."""
    return 1 if document.get("prediction") else 0


def _author(document: Json) -> Author:
    return require_rig(document["rig"]).author()
