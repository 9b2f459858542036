"""The student's language guide, written by the browser's code, against the engine."""

import json
import re
import subprocess
from pathlib import Path

import pytest

import simulator
from challenges.catalogue.shipped_files import shipped_document, shipped_slugs
from simulator.language.vocabulary import GROUPS

FRONTEND = Path(__file__).parents[2] / "frontend"
ONE_OF_EACH_RIG = ("neat-short-haircut", "keep-it-low", "tiptoe")


def opening(slug, groups):
    document = shipped_document(slug)
    commands = simulator.load_challenge(document).vocabulary.calls()
    blocks = [*commands, *groups]
    return document | {"blocks": blocks, "order": {"size": 3}, "starter": None, "reference": None}


@pytest.fixture(scope="module")
def guides():
    """Of every shipped challenge, of each group alone, and last, of every group on each rig."""
    documents = [
        *map(shipped_document, shipped_slugs()),
        *(opening("keep-it-low", [group]) for group in GROUPS),
        *(opening(slug, GROUPS) for slug in ONE_OF_EACH_RIG),
    ]
    challenges = [simulator.load_challenge(document) for document in documents]
    sent = json.dumps([challenge.to_public() for challenge in challenges]).encode()
    written = subprocess.check_output(
        ["node", "tools/language-guide.mjs"], input=sent, cwd=FRONTEND
    )
    return list(zip(challenges, json.loads(written), strict=True))


def test_every_example_compiles_in_its_challenge(guides):
    for challenge, entries in guides:
        for entry in entries:
            problems = simulator.check_program(challenge, {"python": entry["example"]})
            assert problems == [], (challenge.slug, challenge.blocks, entry["example"])


def test_all_that_can_be_called_is_explained(guides):
    for challenge, entries in guides:
        vocabulary = challenge.vocabulary
        explained = {entry.get("name"): entry for entry in entries}
        wanted = set(vocabulary.open_names()) - (set() if vocabulary.orders else {"order"})
        assert wanted <= explained.keys(), challenge.slug
        for kind, call in vocabulary.calls().items():
            if kind in challenge.blocks:
                assert explained[call.name]["command"] == {"type": kind, "keys": list(call.keys)}


def test_examples_print_what_their_comments_say(guides):
    challenge, entries = guides[-1]
    promises = {
        entry["example"]: promised
        for entry in entries
        if (promised := re.findall(r"^print\(.*  # (.*)", entry["example"], re.MULTILINE))
    }
    assert len(promises) > 20
    for example, promised in promises.items():
        assert simulator.replay(challenge, {"python": example}).to_json()["printed"] == promised
