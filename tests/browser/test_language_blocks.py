"""Building a program that senses, from the categories of a challenge that opens the language."""

import pytest
from playwright.sync_api import expect

from tests.browser.blocks_page import BlocksPage
from tests.browser.round_page import without_3d

pytestmark = pytest.mark.slow

PUBLISH = """
import simulator
from challenges.catalogue.entries import publish
from challenges.catalogue.shipped_files import shipped_document
from challenges.models import Challenge

document = shipped_document("stop-at-the-flag")
document |= {{"slug": {slug!r}, "blocks": [*document["blocks"], *{groups!r}], "starter": None}}
challenge, is_new = Challenge.objects.get_or_create(slug={slug!r})
if is_new:
    publish(challenge, simulator.with_reference(document, document["reference"]))
"""


def open_flag(server, page, *groups):
    slug = "-".join(["flag", *groups])
    server.python(PUBLISH.format(slug=slug, groups=groups))
    return BlocksPage(without_3d(page)).open(slug)


def saved_program(bench, action):
    """The program in the save that `action` brings about, without its ids."""
    with bench.page.expect_request(lambda r: r.method == "PUT" and "workspace" in r.url) as save:
        action()
    return without_ids(save.value.post_data_json["program"]["nodes"])


def without_ids(value):
    if isinstance(value, dict):
        return {key: without_ids(part) for key, part in value.items() if key != "sourceBlockId"}
    return [without_ids(part) for part in value] if isinstance(value, list) else value


def test_a_while_with_a_sensor_is_built_by_dragging(server, new_page):
    bench = open_flag(server, new_page(viewport={"width": 1366, "height": 768}), "while", "sensors")
    expect(bench.categories).to_have_text(["Robot", "Sensors", "Loops", "Logic"])
    bench.drop_under(bench.take("Loops", "while"), bench.start)
    loop = bench.block("while")
    expect(bench.notes).to_have_text(["⚠ Fill the gap."])
    bench.drop_in_gap(bench.take("Logic", "compare", 1), loop)
    bench.drop_in_slot(bench.take("Sensors", "flag_distance"), bench.block("compare"))
    bench.type_in(bench.block("compare"), 20)
    expect(bench.notes).to_have_text(["⚠ Put a block inside."])
    bench.drop_inside(bench.take("Robot", "turn-crank"), loop)
    bench.type_in(bench.block("turn-crank"), 30)
    expect(bench.notes).to_have_count(0)
    bench.press("Test")
    expect(bench.announcement).to_contain_text("core")
