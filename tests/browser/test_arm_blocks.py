import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.workbench_page import WorkbenchPage
from tests.simulator.support import cutter, every_block, move, program, repeat, tool_to, turn

STARTER = program(
    tool_to(1.6, 2.45, 0.2),
    cutter(False),
    move("shoulder", 90),
    repeat(2, turn("baseYaw", -10)),
)


def publish(server, document):
    server.python(f"""
        import json
        from challenges.catalogue.entries import publish
        from challenges.models import Challenge
        document = json.loads({json.dumps(document)!r})
        listing = Challenge.Listing.UNLISTED
        publish(Challenge.objects.create(slug=document["slug"], listing=listing), document)
    """)


@pytest.mark.slow
def test_coordinates_the_cutter_turns_and_feedback(server, new_page):
    publish(server, every_block(selfCollision=True) | {"slug": "every-block", "starter": STARTER})
    page = new_page(reduced_motion="reduce")
    bench = WorkbenchPage(page).open("every-block")
    tip = page.locator(".stage-tag", has_text="Cutter")
    expect(tip).to_contain_text("Cutter on")
    expect(page.locator(".stage-tag.large")).to_contain_text(["x", "y", "z"])

    bench.press("Step", then="Paused")
    expect(tip).to_contain_text("x 1.60 · y 2.45 · z 0.20")
    expect(bench.log).to_contain_text(re.compile(r"moved to x 1.6, y 2.45, z 0.2\..* Base Yaw .*°"))
    bench.press("Try a pose")
    for box in page.locator(".arm-poser-row .input").all():
        expect(box).to_have_value(re.compile(r"^-?\d+(\.\d)?$"))
    posed_tip = page.locator(".arm-poser-tip")
    # The pose starts where the program ends, and Base Yaw changes no height.
    expect(posed_tip).to_contain_text("x 1.44 · y 2.43 · z 0.74")
    page.get_by_label("Base Yaw in degrees").fill("40")
    expect(posed_tip).to_contain_text("y 2.43 · z -")
    bench.press("Readings")
    bench.press("Test", then="Finished")
    expect(tip).to_contain_text("Cutter off")

    feedback = bench.result.get_by_role("list", name="Feedback")
    expect(feedback).to_contain_text("Missed:")
    overcut = feedback.get_by_role("listitem").filter(has_text="Overcut:")
    overcut.get_by_role("button", name="Show block 1").click()
    expect(page.locator(".wb-block-note")).to_contain_text("Block 1: The robot chose these angles")

    bench.set_number(5, -40)
    bench.press("Test")
    expect(bench.result).to_contain_text("On pass 2 of the repeat: Base Yaw would turn")
    bench.set_number(1, 9)
    bench.press("Test")
    expect(bench.result).to_contain_text("The nearest point it can reach is x")
