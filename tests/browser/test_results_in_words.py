"""What the workbench says of a run, as a student reads it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.round_page import without_3d
from tests.browser.workbench_page import WorkbenchPage

pytestmark = pytest.mark.slow


def test_the_result_leads_with_what_was_achieved(new_page):
    page = without_3d(new_page(reduced_motion="reduce"))
    bench = WorkbenchPage(page).open("first-snip")
    bench.press("Skip the tutorial")
    lead = page.locator(".wb-final")
    bench.set_number(1, -59)
    bench.press("Test", then="Finished")
    expect(lead).to_contain_text("No progress yet")
    expect(page.locator(".wb-parts div").last).to_have_text("Score40.0")
    expect(bench.announcement).not_to_contain_text("40")
    expect(bench.log).to_contain_text("Base Yaw turned to -59°.")
    expect(bench.log).not_to_contain_text(re.compile("baseYaw|first-snip|40.0"))
    page.get_by_label("Technical").check()
    expect(bench.log).to_contain_text("test started · challenge first-snip")
    expect(bench.log).to_contain_text("baseYaw → -59°")

    bench.set_number(1, -20)
    bench.press("Test")
    expect(lead).to_contain_text("25.4% done")
    bench.set_number(1, 30)
    bench.press("Test")
    expect(lead).to_contain_text("100.0")


def test_the_log_and_the_blocks_speak_spanish(new_page):
    page = without_3d(new_page(locale="es", reduced_motion="reduce"))
    bench = WorkbenchPage(page)
    page.goto("/challenges/first-snip/")
    bench.press("Saltar el tutorial")
    bench.press("Probar")
    expect(bench.log).to_contain_text("«Giro de base» giró hasta -20°")
    expect(bench.log).to_contain_text(re.compile(r"25,4.*Puntuación: \d+,\d\."))
    expect(bench.log).not_to_contain_text(re.compile("baseYaw|first-snip"))
    bench.blocks.nth(1).locator("> .blocklyPath").first.focus()
    spoken = page.locator(".editor").evaluate("""(editor) => [...editor.querySelectorAll("*")]
        .flatMap((part) => [part.ariaLabel, part.ariaRoleDescription]).filter(Boolean).join("|")""")
    assert "lista desplegable: Giro de base" in spoken
    assert not re.search(r"\b(Edit|stack|blocks?|workspace|has|statement|dropdown|text)\b", spoken)
