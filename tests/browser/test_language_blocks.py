"""Building a program that senses, from the categories of a challenge that opens the language."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.audit import PHONE, serious_faults
from tests.browser.blocks_page import BlocksPage, publish_flag
from tests.browser.round_page import without_3d

pytestmark = pytest.mark.slow

WHOLE_LOOP = (
    '.start > [data-kind="while"]:has(> [data-kind="turn-crank"])'
    ' > [data-kind="compare"] > [data-kind="flag_distance"]'
)


def open_flag(server, page, *groups):
    return BlocksPage(without_3d(page)).open(publish_flag(server, *groups))


def assert_it_walks_to_the_flag(bench):
    expect(bench.notes).to_have_count(0)
    expect(bench.canvas.locator(WHOLE_LOOP)).to_have_count(1)
    bench.button("Test").press("Enter")
    expect(bench.announcement).to_contain_text("3 stars out of 3")


def test_a_while_with_a_sensor_is_built_by_keyboard(server, page):
    bench = open_flag(server, page)
    bench.button("Copies").focus()
    bench.press_until(bench.canvas.locator(".blocklyWorkspaceSelectionRing"), "Tab")
    bench.press_until(bench.start, "ArrowDown")
    bench.add_by_keys("Loops", "while")
    bench.add_by_keys("Logic", "compare", 1)
    bench.add_by_keys("Sensors", "flag_distance")
    bench.type_by_keys(bench.block("compare"), 20)
    bench.press_until(bench.block("while"), "ArrowLeft")
    bench.add_by_keys("Robot", "turn-crank")
    bench.type_by_keys(bench.block("turn-crank"), 30)
    assert_it_walks_to_the_flag(bench)
    bench.take("Logic", "compare")
    assert serious_faults(page) == []


def test_a_phone_builds_by_tapping_and_mends_names(server, new_page):
    page = new_page(viewport=PHONE, has_touch=True, is_mobile=True)
    bench = open_flag(server, page, "functions")
    bench.tap("Loops", "while")
    bench.tap("Logic", "compare", 1)
    bench.tap("Sensors", "flag_distance")
    bench.type_in(bench.block("compare"), 20)
    bench.tap("Robot", "turn-crank")
    bench.type_in(bench.block("turn-crank"), 30)
    assert_it_walks_to_the_flag(bench)

    bench.button("Blocks").tap()
    bench.tap("Functions", "def")
    expect(bench.canvas.locator('.start > [data-kind="def"]')).to_have_count(1)
    bench.tap("Functions", "run")
    expect(bench.notes).to_have_text(["⚠ Put a block inside."])
    bench.block("def").locator("> .blocklyInputField").tap()
    page.keyboard.type("2 steps!\n")
    bench.block("def").get_by_role("button", name="Add a slot").tap()
    call = bench.block("run").locator("> .blocklyPath").first
    expect(call).to_have_accessible_name(re.compile("^2 _2_steps a:"))
    bench.button("Undo").tap()
    expect(call).to_have_accessible_name(re.compile("^2 _2_steps(?! a:)"))
