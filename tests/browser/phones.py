"""What a workbench must offer on a phone."""

PHONES = [(375, 553), (360, 640), (390, 720)]
# Drawn, and so laid out, twice: the editor fits itself to its host after the first.
SETTLED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
IS_ON_TOP = """(element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const points = [[left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]];
    return points.every((point) => element.contains(document.elementFromPoint(...point)));
}"""
OVERFLOWING = """() => [...document.querySelectorAll(
    "html, .site-bar, .wb-header, .wb-panel-tabs, .wb-blocks-bar, .wb-controls"
)].filter((row) => row.scrollWidth > row.clientWidth + 1).map((row) => row.className)"""


def on_each_phone(page):
    for width, height in PHONES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(SETTLED)
        yield height


def is_in_reach(control):
    return control.evaluate(IS_ON_TOP)


def program_height(page):
    """That of the canvas below the toolbox."""
    canvas, toolbox = (
        page.locator(part).first.bounding_box()
        for part in (".wb-blocks .wb-host", ".wb-blocks .blocklyFlyout")
    )
    return canvas["height"] - toolbox["height"]


def assert_room_to_work(page, *controls):
    for height in on_each_phone(page):
        assert program_height(page) >= height / 2
        assert page.evaluate(OVERFLOWING) == []
        assert page.evaluate("document.documentElement.scrollHeight") == height
        for control in [*page.locator("[data-action]").all(), *controls]:
            assert is_in_reach(control), control
