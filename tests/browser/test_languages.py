import pytest
from playwright.sync_api import expect

from tests.browser.round_page import without_3d
from tests.browser.workbench_page import WorkbenchPage

pytestmark = pytest.mark.slow

SPANISH = {
    "home": "Encaja bloques. Haz que un robot se mueva.",
    "title": "Mira antes de girar",
    "brief": "¡Qué cliente tan alto!",
    "block": "Giro de base",
    "test": "Probar",
    "refusal": "tocaría la cabeza, así que «Giro de base» se paró",
    "menu": "Duplicar",
    "switch": "Idioma",
    "notice": "traducidos por un modelo",
}
CHINESE = {
    "home": "拼起积木，让机器人动起来。",
    "title": "先看再摆",
    "brief": "这位顾客个子真高！",
    "block": "底座旋转",
    "test": "测试",
    "refusal": "会碰到头，所以底座旋转停在了",
    "menu": "复制",
    "switch": "语言",
    "notice": "由 AI 模型翻译",
}


@pytest.mark.parametrize(("locale", "words"), [("es-MX", SPANISH), ("zh-CN", CHINESE)])
def test_a_student_works_in_the_browsers_language_and_can_switch(new_page, locale, words):
    page = without_3d(new_page(locale=locale, reduced_motion="reduce"))
    page.route("**/goal.svg*", lambda route: route.fulfill(status=204))
    page.goto("/")
    expect(page.get_by_role("heading", name=words["home"])).to_be_visible()
    page.locator(".unit > summary").nth(1).click()
    page.get_by_role("link", name=words["title"]).click()

    bench = WorkbenchPage(page)
    expect(page.get_by_text(words["brief"]).first).to_be_visible()
    expect(bench.blocks.nth(1)).to_contain_text(words["block"])
    bench.press(words["test"])
    expect(page.get_by_text(words["refusal"]).first).to_be_attached()
    assert bench.blocks.first.bounding_box()["width"] < 380, "The block's note must wrap."
    bench.blocks.last.click(button="right", position={"x": 8, "y": 14})
    expect(page.get_by_role("menuitem", name=words["menu"]).first).to_be_visible()
    page.keyboard.press("Escape")

    page.get_by_title(words["switch"], exact=True).click()
    expect(page.get_by_text(words["notice"])).to_be_visible()
    with page.expect_navigation():
        bench.press("English")
    # The socket follows the choice too, although the browser still asks for its own language.
    bench.press("Test")
    expect(page.get_by_text("would touch the head, so Base Yaw stopped").first).to_be_attached()
