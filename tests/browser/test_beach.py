import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

BEACH = "/labs/walker/beach"
SMALL = {"width": 480, "height": 420}
# Counts what really reaches WebGL, and keeps each AudioContext with a meter on its output.
WATCH = """
window.draws = 0;
for (const kind of ["Arrays", "Elements", "ArraysInstanced", "ElementsInstanced"]) {
  const draw = WebGL2RenderingContext.prototype[`draw${kind}`];
  WebGL2RenderingContext.prototype[`draw${kind}`] = function (...given) {
    window.draws++;
    draw.apply(this, given);
  };
}
window.sounds = [];
window.AudioContext = class extends AudioContext {
  constructor() { super(); sounds.push(this); this.meter = new AnalyserNode(this); }
  get destination() { return this.meter; }
  get isLoud() {
    const wave = new Float32Array(256);
    this.meter.getFloatTimeDomainData(wave);
    return wave.some((sample) => Math.abs(sample) > 0.01);
  }
};
"""
DRAWS_IN_FIVE_FRAMES = """async () => {
  const frames = async (count) => { while (count--) await new Promise(requestAnimationFrame); };
  await frames(2);
  const before = draws;
  await frames(5);
  return draws - before;
}"""
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
NO_WEBGL = "HTMLCanvasElement.prototype.getContext = () => null;"
SLOW_GRAPHICS_CARD = """
const { getParameter } = WebGL2RenderingContext.prototype;
WebGL2RenderingContext.prototype.getParameter = function (name) {
  return name === 0x9246 ? "An old graphics card" : getParameter.call(this, name);
};
const nextFrame = requestAnimationFrame;
window.requestAnimationFrame = (callback) => setTimeout(() => nextFrame(callback), 80);
window.cancelAnimationFrame = (timer) => clearTimeout(timer);
"""


def open_beach(new_page, script, fragment=""):
    page = new_page(viewport=SMALL, reduced_motion="reduce")
    page.add_init_script(script)
    page.goto(BEACH + fragment)
    return page


def reading(page, name):
    return page.locator(f"[data-reading={name}]")


def test_the_beach_starts_still_and_silent_and_draws_only_when_it_must(new_page):
    page = open_beach(new_page, WATCH)
    canvas = page.locator("canvas")
    expect(canvas).to_have_attribute("data-quality", "fastest")
    expect(page.get_by_test_id("beach-design")).to_contain_text("Stride 67.9, lift 22.5")
    assert page.evaluate(DRAWS_IN_FIVE_FRAMES) == 0

    page.evaluate("draws = 0")
    canvas.press("ArrowLeft")
    expect(page.get_by_label("Moving camera")).not_to_be_checked()
    assert page.evaluate(DRAWS_IN_FIVE_FRAMES) == 0
    assert 0 < page.evaluate("draws") == int(canvas.get_attribute("data-draw-calls")) < 60

    page.get_by_role("button", name="Play").click()
    expect(reading(page, "steps")).not_to_have_text("0")
    page.evaluate(SET_HIDDEN, True)
    assert page.evaluate(DRAWS_IN_FIVE_FRAMES) == 0
    assert page.evaluate("sounds.length") == 0


def test_without_webgl_the_beast_still_walks_sounds_and_stops_in_a_calm(new_page):
    page = open_beach(new_page, WATCH + NO_WEBGL, "#chebyshev")
    expect(page.get_by_role("status")).to_contain_text("cannot show the 3D beach")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Chebyshev")
    page.get_by_role("button", name="Play").click()
    page.get_by_label("Sound").check()
    expect(reading(page, "distance")).not_to_have_text("0.0 m")
    page.wait_for_function("() => sounds[0].isLoud")
    page.get_by_role("slider", name="Wind").press("Home")
    expect(reading(page, "rotor")).to_have_text("0 turns/min")
    page.get_by_role("button", name="Pause").click()
    page.wait_for_function("() => sounds[0].state === 'suspended'")

    page.get_by_role("link", name="Skip to the content").press("Enter")
    expect(page).to_have_url(re.compile("#chebyshev$"))
    page.reload()
    expect(reading(page, "wind")).to_have_text("0.0 m/s")

    page.goto(f"{BEACH}#d=cut-short")
    expect(page.get_by_role("alert")).to_contain_text("This link is damaged")
    way_back = page.get_by_role("link", name="Mend it in the linkage lab")
    expect(way_back).to_have_attribute("href", "/labs/walker#d=cut-short")


def test_a_slow_machine_steps_down_and_its_photo_shows_the_beach(new_page):
    page = open_beach(new_page, SLOW_GRAPHICS_CARD)
    canvas = page.locator("canvas")
    expect(canvas).to_have_attribute("data-quality", "best")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save a photo").click()
    photo = Path(download.value.path()).read_bytes()
    # A blank picture of this size packs into a few kilobytes.
    assert photo.startswith(b"\x89PNG")
    assert len(photo) > 50_000
    page.get_by_role("button", name="Play").click()
    expect(canvas).not_to_have_attribute("data-quality", "best")


def test_no_other_page_loads_the_beach(page):
    def fetch(file):
        response = page.request.get(f"/static/{file}")
        assert response.ok, file
        return response.text()

    manifest = json.loads(fetch("manifest.json"))
    marks = re.compile("uShadowView|beach-view|metresPerRadian")
    files = {key: [chunk["file"], *chunk.get("css", [])] for key, chunk in manifest.items()}
    ours = {
        key
        for key, names in files.items()
        if any(marks.search(fetch(name)) for name in names if name.endswith((".js", ".css")))
    }

    def loads_ours(key, seen=()):
        imports = set(manifest[key].get("imports", [])) - {*seen}
        return key in ours or any(loads_ours(other, (*seen, key)) for other in imports)

    pages = [key for key, chunk in manifest.items() if chunk.get("isEntry") and loads_ours(key)]
    assert pages == ["src/pages/beach.ts"]
    script = manifest["src/pages/beach.ts"]["file"]
    assert script in page.request.get(BEACH).text()
    for path in ["/", "/labs/", "/labs/cords", "/labs/walker"]:
        assert script not in page.request.get(path).text()
