import pytest

import simulator
from challenges.catalogue.shipped_files import shipped_document

GOOD = shipped_document("neat-short-haircut")


def in_world(document, **changes):
    return document | {"world": document["world"] | changes}


BROKEN = {
    "slug: This is missing": {key: value for key, value in GOOD.items() if key != "slug"},
    "slug: This must be made of English letters, digits, - and _": GOOD | {"slug": "a b"},
    "title: This cannot be empty": GOOD | {"title": ""},
    "title: This can have 200 characters at most": GOOD | {"title": "a" * 201},
    "title: This must be text, in quotation marks": GOOD | {"title": 3},
    "format: This must be 1 or less": GOOD | {"format": 2},
    "hints: This must be a list, in square brackets": GOOD | {"hints": "One"},
    "hints: This list is too long: the most is 50": GOOD | {"hints": ["a"] * 51},
    "world.cutterOn: This must be true or false": in_world(GOOD, cutterOn="yes"),
    'world.customer.skin: This must be a colour, such as "#a0522d"': in_world(
        GOOD, customer={"skin": "tan"}
    ),
    'world.hair.compare: This must be one of "standing", "cut"': in_world(
        GOOD, hair=GOOD["world"]["hair"] | {"compare": "all"}
    ),
}


@pytest.mark.parametrize("message", BROKEN)
def test_a_fault_in_a_file_is_put_in_plain_words(message):
    assert [found["message"] for found in simulator.check_challenge(BROKEN[message])] == [message]
