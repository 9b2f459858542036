"""The whole crossing, on a shipped challenge: from dragged blocks to Python and back."""

import re

from playwright.sync_api import expect

from tests.browser.python_page import PythonPage
from tests.browser.round_page import without_3d
from tests.support.people import seed_class, sign_in_page


def test_a_while_is_dragged_together_mended_in_python_and_earns_three_stars(server, new_page):
    [ana] = seed_class(server, ["Ana"])["students"]
    page = without_3d(new_page(viewport={"width": 1366, "height": 768}, reduced_motion="reduce"))
    scripts = []
    page.on("response", lambda got: got.url.endswith(".js") and scripts.append(got))
    bench = PythonPage(sign_in_page(page, server, ana)).open("stop-at-the-flag")
    expect(bench.categories).to_have_text(["Robot", "Sensors", "Loops", "Logic"])
    bench.block("repeat").click(position={"x": 25, "y": 12})
    bench.press("Delete the selected block")

    bench.drop_under(bench.take("Loops", "while"), bench.start)
    expect(bench.notes).to_have_text(["⚠ Fill the gap."])
    bench.drop_in_gap(bench.take("Logic", "compare", 1), bench.block("while"))
    bench.drop_in_slot(bench.take("Sensors", "flag_distance"), bench.block("compare"))
    bench.type_in(bench.block("compare"), 0)
    expect(bench.notes).to_have_text(["⚠ Put a block inside."])
    bench.drop_inside(bench.take("Robot", "turn-crank"), bench.block("while"))
    bench.type_in(bench.block("turn-crank"), 360)
    bench.press("Test", then="Finished")
    worlds = page.get_by_role("group", name="Worlds").get_by_role("button")
    expect(worlds.nth(0)).to_have_accessible_name(re.compile("^World 1, passed"))
    expect(worlds.nth(1)).to_have_accessible_name(re.compile("^World 2, not passed"))

    assert not any(b"cm-content" in script.body() for script in scripts)
    bench.show("Python").reads("while flag_distance() > 0:\n    turn_crank(360)\n")
    assert any(b"cm-content" in script.body() for script in scripts)
    bench.lines.nth(1).get_by_text("360").dblclick()
    page.keyboard.type("30")
    page.keyboard.press("End")
    page.keyboard.type("  # small steps")

    bench.show("Blocks")
    expect(bench.block("turn-crank")).to_contain_text(re.compile(r"30.*small\ssteps"))
    bench.press("Submit")
    expect(bench.best.get_by_role("img", name="3 stars out of 3")).to_be_visible()

    expect(bench.saving).to_have_text("Saved")
    bench.open("stop-at-the-flag")
    expect(bench.face("Blocks")).to_be_checked()
    expect(bench.block("turn-crank")).to_contain_text(re.compile(r"30.*small\ssteps"))
