import re

import pytest
from playwright.sync_api import expect

from tests.browser.cords_lab_page import LAPTOP, PHONE, CordsLab

pytestmark = pytest.mark.slow

EQUAL = (66.0,) * 4
AT_THE_WALL = (87.4, 2.7, 2.7, 87.4)
RED, FLASH = (220, 32, 48, 255), (255, 179, 184, 255)

# Notes each tone started, and the volume of each path that reaches the speakers.
LISTEN = """
window.heard = { contexts: 0, tones: 0, outputs: new Set() };
window.AudioContext = class extends AudioContext {
  constructor() { super(); heard.contexts++; }
};
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (at) { heard.tones++; start.call(this, at); };
const { connect, disconnect } = AudioNode.prototype;
AudioNode.prototype.connect = function (to) {
  if (to instanceof AudioDestinationNode) heard.outputs.add(this);
  return connect.call(this, to);
};
AudioNode.prototype.disconnect = function () { heard.outputs.delete(this); disconnect.call(this); };
"""

LAYOUT_FAULTS = """() => {
  const parts = [...document.querySelectorAll(`.cords-lab :is(h1, h2, p, li, button, a, input, svg,
    th, td, dt, dd, .cords-floor, .cords-side, .cords-verdict, .cords-position)`)];
  const faults = document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : [];
  const name = (part) => part.textContent || part.outerHTML;
  for (const [index, one] of parts.entries()) {
    const a = one.getBoundingClientRect();
    const frame = (one.closest(".card") ?? document.body).getBoundingClientRect();
    const spills = one.matches("th, td") && one.scrollWidth > one.clientWidth + 1;
    if (spills || a.left < frame.left || a.right > frame.right) faults.push(`${name(one)} spills`);
    for (const other of parts.slice(index + 1).filter((part) => !one.contains(part))) {
      const b = other.getBoundingClientRect();
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${name(one)} overlaps ${name(other)}`);
    }
  }
  return faults;
}"""


@pytest.fixture
def lab(new_page):
    return CordsLab(new_page(**LAPTOP))


def test_mouse_and_keys_move_the_gripper(lab):
    page = lab.page
    lab.drag(lab.spot(2, 1.5), lab.spot(-0.5, 1.5))
    expect(lab.position).to_have_text("x 0.05 m y 1.50 m")
    lab.expect_tensions(*AT_THE_WALL)
    expect(lab.warnings).to_contain_text("Slack. Cords B and C")
    expect(page.locator(".cords-anchor", has_text="B")).to_have_text("B2.7 N4.34 m")

    page.mouse.move(*lab.spot(2.01, 1.49), steps=4)
    page.mouse.up()
    page.mouse.move(*lab.spot(3, 1))
    lab.expect_tensions(*EQUAL)
    expect(lab.verdict).to_have_text("Balanced")
    expect(page.locator(".cords-sum dd")).to_have_text(["98.1 N", "98.1 N"])

    for key in ("ArrowRight", "ArrowUp", "Shift+ArrowUp", "PageDown"):
        page.keyboard.press(key)
    expect(lab.position).to_have_text("x 2.05 m y 1.56 m")
    expect(lab.height).to_have_value("1.95")
    page.mouse.click(*lab.spot(4, 3))
    page.keyboard.press("ArrowRight")
    expect(lab.position).to_have_text("x 3.95 m y 2.95 m")


def test_a_finger_drags_and_taps_without_scrolling(new_page):
    lab = CordsLab(new_page(**PHONE))
    lab.swipe(lab.spot(2, 1.5), lab.spot(-0.1, 1.5))
    lab.expect_tensions(*AT_THE_WALL)
    expect(lab.verdict).to_have_text("Slack")
    lab.swipe(lab.spot(0.05, 1.5), lab.spot(0.05, 3.2))
    expect(lab.position).to_have_text("x 0.05 m y 2.95 m")
    assert lab.page.evaluate("scrollY") == 0

    lab.page.touchscreen.tap(*lab.spot(2, 1.5))
    lab.expect_tensions(*EQUAL)
    lab.swipe(lab.side_spot(0.3), lab.side_spot(0.99))
    expect(lab.height).to_have_value("0.05")


def test_a_rising_mass_overloads_and_then_cannot_be_balanced(lab):
    red, green, *_ = lab.cord_colour()
    assert green > 2 * red
    lab.field("Payload").fill("30")
    lab.expect_tensions(*[198.1] * 4)
    expect(lab.verdict).to_have_text("Balanced")
    red, green, *_ = lab.cord_colour()
    assert red > 2 * green

    lab.field("Payload").fill("60")
    lab.expect_tensions(*[396.2] * 4)
    expect(lab.warnings).to_contain_text("Cords A, B, C, and D are over the limit")
    # Four cords at 200 N lift 4 × 200 / 2.6926 = 297.1 N of the 588.6 N.
    expect(lab.warnings).to_contain_text(re.compile(r"Cannot balance\..* 291\.5 N is left over"))

    lab.field("Payload").fill("25")
    lab.page.mouse.click(*lab.spot(1, 1))
    lab.expect_tensions(220.7, 119.6, 94.5, 138.4)
    expect(lab.warnings).not_to_contain_text("Cannot balance")
    lab.button("Use the best split").click()
    expect(lab.tensions.first).to_have_text("186.6 N")
    expect(lab.verdict).to_have_text("Balanced")
    expect(lab.page.locator(".cords-sum dd")).to_have_text(["245.3 N", "245.3 N"])
    expect(lab.page.locator(".cords-experiments .done")).to_contain_text("best split")
    lab.button("Show the usual split").click()
    expect(lab.verdict).to_have_text("Overload")


@pytest.mark.parametrize(
    ("motion", "colours"), [("no-preference", {RED, FLASH}), ("reduce", {RED})]
)
def test_an_overloaded_cord_flashes_unless_motion_is_reduced(new_page, motion, colours):
    page = new_page(reduced_motion=motion, **LAPTOP)
    page.clock.install(time=0)
    lab = CordsLab(page)
    page.clock.pause_at(3600)
    lab.field("Payload").fill("60")
    expect(lab.verdict).to_have_text("Cannot balance")
    seen = set()
    for _ in range(4):
        page.clock.run_for(250)
        seen.add(lab.cord_colour())
    assert seen == colours
    # The white of the exclamation mark, halfway along.
    assert min(lab.cord_colour(0.5)) > 150


def test_green_shrinks_as_the_gripper_rises(lab):
    assert lab.green_pixels() == 0
    lab.button("Heatmap").click()
    legend = lab.page.get_by_role("list", name="Heatmap legend").get_by_role("listitem").first
    for height, percent in (("2", 82), ("2.3", 60), ("2.45", 7)):
        lab.height.fill(height)
        expect(legend).to_have_text(f"{percent}% Safe")
        expect(lab.page.locator(".cords-plot strong")).to_contain_text(f" {percent}%")
        assert lab.green_pixels() == pytest.approx(percent / 100, abs=0.02)

    lab.drag(lab.side_spot(0.2), lab.side_spot(-0.1))
    expect(lab.height).to_have_value("2.95")
    expect(legend).to_have_text("0% Safe")


def test_a_bad_value_is_explained_and_the_last_good_picture_stays(lab):
    width = lab.field("Width")
    for text, message in (("", "Type a number"), ("-4", "negative"), ("9000", "Too big")):
        width.fill(text)
        expect(width).to_have_accessible_description(re.compile(message))
        expect(width).to_have_value(text)
        lab.expect_tensions(*EQUAL)
    lab.button("Reset").click()
    expect(width).to_have_value("4")
    expect(width).to_have_accessible_description("")

    lab.field("Payload").clear()
    lab.field("Payload").press_sequentially("12,5")
    lab.expect_tensions(*[82.5] * 4)
    lab.field("Ceiling").clear()
    lab.field("Ceiling").press_sequentially("12")
    expect(lab.height).to_have_value("2")


def test_settings_are_remembered_and_damaged_ones_ignored(lab):
    lab.field("Payload").fill("20")
    lab.button("Heatmap").click()
    lab.page.keyboard.press("Tab")
    lab.page.keyboard.press("ArrowLeft")
    lab.page.reload()
    expect(lab.field("Payload")).to_have_value("20")
    expect(lab.position).to_have_text("x 1.95 m y 1.50 m")
    expect(lab.button("Heatmap")).to_have_attribute("aria-pressed", "true")

    lab.page.evaluate("""() => {
      localStorage["rigroom.labs.cords"] = '{"width": 0, "mass": "heavy", "x": null}';
      localStorage["rigroom.labs.sound"] = "{";
    }""")
    lab.page.reload()
    lab.expect_tensions(*EQUAL)


def test_sound_waits_for_the_person_and_obeys_its_buttons(new_page):
    page = new_page(**LAPTOP)
    page.add_init_script(LISTEN)
    lab = CordsLab(page)

    def tones_from_a_tap(x):
        before = page.evaluate("heard.tones")
        page.mouse.click(*lab.spot(x, 1.5))
        return page.evaluate("heard.tones") - before

    assert page.evaluate("heard.contexts") == 0
    page.keyboard.press("a")
    page.wait_for_function("() => heard.tones > 0")

    lab.button("Music").click()
    assert tones_from_a_tap(0) > 0
    lab.button("Mute").click()
    assert page.evaluate("heard.outputs.size") == 0
    page.reload()
    expect(lab.button("Music")).to_have_attribute("aria-pressed", "false")
    assert tones_from_a_tap(2) == 0

    lab.button("Mute").click()
    assert page.evaluate("heard.tones") == 0
    assert tones_from_a_tap(0) > 0


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_nothing_overlaps_or_scrolls_sideways(new_page, device):
    lab = CordsLab(new_page(**device))
    lab.button("Heatmap").click()
    assert lab.page.evaluate(LAYOUT_FAULTS) == []
    lab.height.fill("2.95")
    for name, text in (("Payload", "500"), ("Cord limit", "10"), ("Width", "30"), ("Depth", "-1")):
        lab.field(name).fill(text)
    assert lab.page.evaluate(LAYOUT_FAULTS) == []
    lab.field("Depth").fill("30")
    lab.field("Width").fill("1")
    assert lab.page.evaluate(LAYOUT_FAULTS) == []


def test_the_download_works_from_disk_and_makes_no_request(lab, new_page, tmp_path):
    with lab.page.expect_download() as started:
        lab.page.get_by_role("link", name="Download").click()
    file = tmp_path / started.value.suggested_filename
    started.value.save_as(file)
    assert file.name == "rigroom-cords-lab.html"

    page, requests = new_page(offline=True, **LAPTOP), []
    page.on("request", lambda request: requests.append(request.url))
    copy = CordsLab(page, file.as_uri())
    copy.expect_tensions(*EQUAL)
    copy.button("Heatmap").click()
    copy.drag(copy.spot(2, 1.5), copy.spot(-0.5, 1.5))
    copy.expect_tensions(*AT_THE_WALL)
    fonts = "async () => [...await document.fonts.ready].map((font) => font.status)"
    assert "loaded" in page.evaluate(fonts)
    assert [url for url in requests if not url.startswith("data:")] == [file.as_uri()]
