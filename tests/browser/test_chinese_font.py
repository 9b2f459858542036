"""Chinese on a computer with no font for it, and what the font costs everybody else."""

import os
import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect, sync_playwright

from tests.browser.conftest import CHROMIUM, CHROMIUM_FLAGS
from tests.browser.round_page import without_3d
from tests.browser.workbench_page import WorkbenchPage
from tests.support.lesson import seed_lesson
from tests.support.processes import wait_until

pytestmark = pytest.mark.slow

NAME = "赵喆"
FONT = re.compile(r"/chinese.*\.(css|woff2)$")
# A missing character's box is narrower than the em that a real one takes.
IS_DRAWN = """([selector, text]) => {
    const context = document.createElement("canvas").getContext("2d");
    context.font = `100px ${getComputedStyle(document.querySelector(selector)).fontFamily}`;
    return [...text].every((letter) => Math.round(context.measureText(letter).width) === 100);
}"""
# What each canvas last wrote in Chinese, and whether that came out as real characters.
NOTE_CANVAS_TEXT = """
    const fillText = CanvasRenderingContext2D.prototype.fillText;
    window.written = {};
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        const [letter] = text.match(/\\p{Script=Han}/u) ?? [];
        if (letter) written[text] = Math.round(this.measureText(letter).width) === 12;
        fillText.call(this, text, ...place);
    };
"""
CLAIM_OWN_FONT = """
    CanvasRenderingContext2D.prototype.measureText = () => ({ width: 100 });
"""


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    """A Chromium that finds only DejaVu, whatever else this computer has."""
    folder = tmp_path_factory.mktemp("fonts")
    places = f"<dir>/usr/share/fonts/truetype/dejavu</dir><cachedir>{folder}</cachedir>"
    (folder / "fonts.conf").write_text(f"<fontconfig>{places}</fontconfig>")
    env = os.environ | {"FONTCONFIG_FILE": str(folder / "fonts.conf")}
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=CHROMIUM, args=CHROMIUM_FLAGS, env=env
        )
        yield chromium
        chromium.close()


def font_requests(page):
    asked = []
    page.on("request", lambda it: FONT.search(it.url) and asked.append(it.url))
    return asked


def wait_until_drawn(page, selector, text):
    wait_until(lambda: page.evaluate(IS_DRAWN, [selector, text]), f"a font for {text}")


def test_only_a_page_with_chinese_on_it_fetches_the_font(page, server):
    without_3d(page)
    asked = font_requests(page)
    WorkbenchPage(page).open().press("Test", then="Finished")
    assert asked == []
    assert not page.evaluate(IS_DRAWN, ["body", NAME])

    lesson = seed_lesson(server, [NAME])
    session = lesson["students"][0]["session"]
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": server.url}])
    page.goto("/")
    expect(page.locator(".who")).to_contain_text(NAME)
    wait_until_drawn(page, ".who", NAME)
    assert 1 <= sum(url.endswith(".woff2") for url in asked) <= 3


def test_blocks_and_canvases_are_readable(new_page):
    page = new_page(locale="zh-CN")
    without_3d(page)
    page.add_init_script(NOTE_CANVAS_TEXT)
    page.goto("/challenges/neat-short-haircut/")
    expect(page.locator("[data-action=run]")).to_be_enabled()
    wait_until_drawn(page, ".blocklyText", "运行")
    wait_until(
        lambda: set(page.evaluate("Object.values(written)")) == {True}, "the canvas to be redrawn"
    )


def test_a_computer_with_its_own_font_fetches_none(new_page):
    page = new_page(locale="zh-CN")
    page.add_init_script(CLAIM_OWN_FONT)
    asked = font_requests(page)
    page.goto("/labs/", wait_until="networkidle")
    expect(page.locator("html")).to_have_attribute("lang", "zh-hans")
    assert asked == []


def test_the_one_file_lab_carries_its_font_and_its_licences(new_page, tmp_path):
    page = new_page(locale="zh-CN")
    file = tmp_path / "lab.html"
    answer = page.request.get(reverse("cords-lab-download"), headers={"Accept-Language": "zh-CN"})
    file.write_bytes(answer.body())
    page.goto(file.as_uri())
    wait_until_drawn(page, "h1", page.locator("h1").inner_text())
    page.locator("footer > details > summary").click()
    page.get_by_text("noto-sans-sc").click()
    expect(page.locator("footer details[open] details[open]")).to_contain_text("Open Font License")
