"""Building a program that senses, from the categories of a challenge that opens the language."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import PHONE, serious_faults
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
WHOLE_LOOP = (
    '.start > [data-kind="while"]:has(> [data-kind="turn-crank"])'
    ' > [data-kind="compare"] > [data-kind="flag_distance"]'
)


def open_flag(server, page, *groups):
    slug = "-".join(["flag", *groups])
    server.python(PUBLISH.format(slug=slug, groups=groups))
    return BlocksPage(without_3d(page)).open(slug)


def assert_it_walks_to_the_flag(bench):
    expect(bench.notes).to_have_count(0)
    expect(bench.canvas.locator(WHOLE_LOOP)).to_have_count(1)
    bench.button("Test").press("Enter")
    expect(bench.announcement).to_contain_text("100")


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
    assert_it_walks_to_the_flag(bench)
    bench.page.reload()
    assert_it_walks_to_the_flag(bench)
    bench.take("Logic", "compare")
    assert serious_faults(bench.page) == []


def test_a_while_with_a_sensor_is_built_by_keyboard(server, page):
    bench = open_flag(server, page, "while", "sensors")
    bench.start.locator("> .blocklyPath").first.focus()
    bench.add_by_keys("Loops", "while")
    bench.add_by_keys("Logic", "compare", 1)
    bench.add_by_keys("Sensors", "flag_distance")
    bench.type_by_keys(bench.block("compare"), 20)
    bench.press_until(bench.block("while"), "ArrowLeft")
    bench.add_by_keys("Robot", "turn-crank")
    bench.type_by_keys(bench.block("turn-crank"), 30)
    assert_it_walks_to_the_flag(bench)


def test_a_phone_builds_by_tapping_and_mends_names(server, new_page):
    page = new_page(viewport=PHONE, has_touch=True, is_mobile=True)
    bench = open_flag(server, page, "while", "sensors", "functions")
    bench.tap("Loops", "while")
    bench.tap("Logic", "compare", 1)
    bench.tap("Sensors", "flag_distance")
    bench.type_in(bench.block("compare"), 20)
    bench.tap("Robot", "turn-crank")
    bench.type_in(bench.block("turn-crank"), 30)
    assert_it_walks_to_the_flag(bench)

    page.get_by_role("tab", name="Blocks").tap()
    bench.tap("Functions", "def")
    bench.tap("Functions", "run")
    bench.block("def").locator("> .blocklyInputField").tap()
    page.keyboard.type("2 steps!\n")
    bench.block("def").get_by_role("button", name="Add a slot").tap()
    expect(bench.block("run")).to_contain_text("_2_stepsa:")
    bench.button("Undo").tap()
    expect(bench.block("run")).not_to_contain_text("a:")
