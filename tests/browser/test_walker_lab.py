import json
import math
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

SVG = "{http://www.w3.org/2000/svg}"


class LinkageLab:
    def __init__(self, page, address="/labs/walker"):
        self.page = page
        self.verdict = page.locator("#ll-verdict")
        self.checks = page.get_by_role("region", name="Checks")
        self.crank = page.get_by_role("slider", name="Crank", exact=True)
        page.goto(address)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def length(self, name):
        return self.page.get_by_role("textbox", name=name)

    def figures(self, name):
        return self.checks.get_by_role("row", name=name).get_by_role("cell")

    def add(self, button, start, end):
        self.page.get_by_label("From pin").select_option(start)
        self.page.get_by_label("To pin").select_option(end)
        self.button(button).click()

    def download(self, button):
        with self.page.expect_download() as started:
            self.button(button).click()
        return started.value.path()

    def import_file(self, content):
        with self.page.expect_file_chooser() as chooser:
            self.button("Import").click()
        chooser.value.set_files({"name": "leg.json", "mimeType": "text/plain", "buffer": content})

    def crank_centre(self):
        box = self.crank.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_broken_leg_is_explained_mended_and_sent_to_the_beach(new_page):
    page = new_page(reduced_motion="reduce")
    # The beach's own tests draw it. Its numbers are enough to tell which leg arrived.
    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    page.allow_errors("WebGL")
    lab = LinkageLab(page)
    expect(lab.figures("Stride")).to_have_text(["67.91", "67.91"])
    expect(page.get_by_text("With 12 legs, 6 or 7 feet are always down.")).to_be_visible()

    lab.button("Remove bar f").click()
    expect(lab.checks).to_contain_text("3 \u00d7 (7 \u2212 1) \u2212 2 \u00d7 8 = 2")
    expect(lab.checks).to_contain_text("Pins E, H are loose")
    expect(lab.button("Send to the beach")).to_be_disabled()
    page.reload()
    expect(lab.checks).to_contain_text("the original has a bar from D to E")
    lab.add("Add a bar", "D", "E")
    expect(lab.figures("Stride")).to_have_text(["67.91", "67.91"])

    lab.length("Crank m").fill("17")
    expect(lab.checks).to_contain_text("It jams at pin E when the crank reaches 177.1°.")
    expect(lab.checks).to_contain_text("Bars f and g fold flat")
    for _ in range(8):
        lab.crank.press("PageUp")
    expect(lab.crank).to_have_attribute("aria-valuenow", "177")
    assert "NaN" not in page.locator("main").inner_html()

    lab.length("Crank m").fill("13")
    expect(lab.verdict).to_have_text("This leg works")
    expect(lab.figures("Stride")).to_have_text(["58.97", "67.91"])
    page.get_by_role("link", name="Send to the beach").click()
    expect(page.get_by_test_id("beach-design")).to_contain_text("Stride 59.0, lift 12.0")
    page.get_by_role("link", name="Change this leg").click()
    expect(lab.length("Crank m")).to_have_value("13")


def test_a_design_travels_by_link_and_by_file(new_page, server):
    lab = LinkageLab(new_page(reduced_motion="reduce"))
    lab.page.evaluate("delete Navigator.prototype.clipboard")
    lab.length("h (E").fill("70,5")
    lab.add("Add a pin on two bars", "E", "H")
    lab.page.get_by_label("The foot", exact=True).select_option("P")
    stride = lab.figures("Stride").first.inner_text()
    assert stride != "67.91"

    lab.button("Share").click()
    lab.button("Copy the link").click()
    expect(lab.page.get_by_text("Copied.")).to_be_visible()
    link = lab.page.get_by_label("Link to this leg").input_value()
    lab.button("Close").click()
    friend = LinkageLab(new_page(reduced_motion="reduce"), link)
    expect(friend.figures("Stride")).to_have_text([stride, "67.91"])
    friend.page.goto(link[:-30])
    expect(friend.page.get_by_text("This link is damaged")).to_be_visible()
    expect(friend.length("h (E")).to_have_value("70.5")

    exported = lab.download("Export")
    assert f"{json.loads(server.manage('gait', str(exported), '--json'))['stride']:.2f}" == stride
    lab.page.get_by_label("Start from").select_option("chebyshev")
    lab.import_file(exported.read_bytes().replace(b"70.5", b"-1"))
    expect(lab.page.get_by_text("leg.json: bars[8].length must be a number")).to_be_visible()
    expect(lab.length("Crank m")).to_have_value("1")
    lab.import_file(exported.read_bytes())
    expect(lab.figures("Stride")).to_have_text([stride, "67.91"])
    lab.page.keyboard.press("Control+z")
    expect(lab.length("Crank m")).to_have_value("1")
    lab.page.goto("/labs/walker")
    expect(lab.page.get_by_label("Start from")).to_have_value("chebyshev")


def test_a_reload_that_set_off_before_the_address_changed_keeps_the_last_edit(new_page):
    page = new_page(reduced_motion="reduce")
    lab = LinkageLab(page, "/labs/walker#jansen")
    lab.length("Crank m").fill("13")
    page.wait_for_url("**#d=*")
    page.evaluate("history.replaceState(null, '', '#jansen')")
    page.reload()
    expect(lab.length("Crank m")).to_have_value("13")


def test_the_cutting_sheet_is_in_real_millimetres(new_page):
    lab = LinkageLab(new_page(reduced_motion="reduce"))
    lab.button("Cut from card").click()
    lab.length("Millimetres for each unit").fill("2")
    lab.length("Hole size").fill("4")
    text = lab.download("Download SVG").read_text(encoding="utf-8")

    spans = {}
    for part in ElementTree.fromstring(text).iterfind(f"{SVG}g[@data-part]"):
        holes = list(part.iter(f"{SVG}circle"))
        assert [hole.get("r") for hole in holes] == ["2", "2"]
        centres = [(float(hole.get("cx")), float(hole.get("cy"))) for hole in holes]
        spans[part.get("data-part")] = math.dist(*centres)
    lengths = [41.5, 39.3, 40.1, 55.8, 39.4, 36.7, 65.7, 49, 50, 61.9, 15]
    jansen = dict(zip("bcdefghijkm", lengths, strict=True), frame=math.hypot(38, 7.8))
    assert spans == pytest.approx({name: 2 * units for name, units in jansen.items()}, abs=0.002)

    lab.page.set_content(text)
    ruler = lab.page.locator("#ruler").evaluate("ruler => ruler.getBoundingClientRect().width")
    assert ruler * 25.4 / 96 == pytest.approx(100, abs=0.05)


def test_the_crank_runs_and_turns_by_mouse_touch_and_keys(new_page):
    page = new_page(viewport={"width": 390, "height": 844}, has_touch=True)
    lab = LinkageLab(page)
    expect(lab.crank).not_to_have_attribute("aria-valuenow", "0")
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    x, y = lab.crank_centre()
    page.mouse.move(x + 20, y)
    page.mouse.down()
    page.mouse.move(x, y - 100)
    page.mouse.up()
    expect(lab.button("Run")).to_be_visible()
    expect(lab.crank).to_have_attribute("aria-valuenow", "90")
    lab.crank.press("ArrowUp")
    expect(lab.crank).to_have_attribute("aria-valuenow", "95")

    x, y = lab.crank_centre()
    screen = page.context.new_cdp_session(page)
    for kind, across, down in [("Start", -20, 0), ("Move", -40, 40), ("Move", 0, 100)]:
        finger = {"x": x + across, "y": y + down}
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": [finger]})
    expect(lab.crank).to_have_attribute("aria-valuenow", "270")
