"""A challenge of four worlds, two of them hidden, each of those with a number to look for."""

from functools import cache

import simulator
from simulator.language.vocabulary import GROUPS
from simulator.rigs.cords.rooms import make_world, thing

SLUG = "ducks"
# Where the duck is in worlds 1 and 3.
SECRETS = (2.8751, 0.6257)
# For the blank room, whose teddy weighs exactly 1 kg.
BY_WEIGHT = """\
move_to(1, 1, 0.5)
grip()
if load_mass() > 1:
    move_to(2, 1, 0.5)
else:
    move_to(1, 0.5, 0.5)
release()
"""
FETCH = {
    "python": """\
x = order("x")
print(x)
move_to(x, 1, 0.5)
grip()
move_to(2, 2, 0.5)
release()
"""
}
# Passes the shown worlds. In the hidden ones it prints the order, and is refused in its words.
ALMOST = {"python": FETCH["python"] + "if x > 2 or x < 1:\n    move_to(1, 1, -x)\n"}
FAILS_THE_LAST = {"python": ALMOST["python"].replace("x > 2 or ", "")}


def _duck_at(x, hidden=False):
    patch = {"things": [thing("duck", [x, 1], [2, 2])]}
    return {"patch": patch, "order": {"x": x}, "hidden": hidden}


@cache
def ducks():
    blank = simulator.blank_document("cords")
    document = blank | {
        "slug": SLUG,
        "title": "Ducks",
        "blocks": [*blank["blocks"], *GROUPS],
        "brief": "Fetch the duck.",
        "hints": ["Ask the order."],
        "world": make_world([], []) | _duck_at(1)["patch"] | {"goalsByHand": True},
        "order": {"x": 1},
        "moreWorlds": [_duck_at(SECRETS[0], True), _duck_at(1.5), _duck_at(SECRETS[1], True)],
        "concepts": ["variables", "sensors"],
        "starter": {"python": FETCH["python"].replace('order("x")', "1")},
    }
    return simulator.with_reference(document, FETCH)


def publish_ducks():
    from challenges.catalogue.entries import publish
    from challenges.models import Challenge

    challenge, _is_new = Challenge.objects.get_or_create(slug=SLUG)
    return challenge.current or publish(challenge, ducks())


def publish_ducks_on(server):
    server.python("from tests.support.worlds import publish_ducks\npublish_ducks()")


def secrets_in(seen):
    return [secret for secret in SECRETS if str(secret) in str(seen)]
