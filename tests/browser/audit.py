"""What is wrong with a page as it stands, in lines that name the element."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "frontend/node_modules/axe-core/axe.min.js"
DESKTOP = {"width": 1280, "height": 720}
TABLET = {"width": 820, "height": 1180}
PHONE = {"width": 390, "height": 844}

SERIOUS = """async (options) => {
    const quick = { resultTypes: ["violations"], preload: false };
    const { violations } = await axe.run({ ...quick, ...options });
    return violations.flatMap(({ id, nodes }) => nodes
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}"""
# Only these rules read colours, so the rest need not run twice.
COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}

OUT_OF_REACH = """async () => {
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    const { scrollWidth, clientWidth } = document.documentElement;
    const scrolls = (box) => box && (
        /auto|scroll/.test(getComputedStyle(box).overflowX) || scrolls(box.parentElement));
    const lost = [...document.querySelectorAll("a[href], button, input, select, textarea, summary")]
        .filter((control) => {
            const { left, right } = control.getBoundingClientRect();
            const isOutside = left < -1 || right > clientWidth + 1;
            return isOutside && control.checkVisibility() && !scrolls(control.parentElement);
        })
        .map((control) => `out of reach: ${control.outerHTML.slice(0, 120)}`);
    return scrollWidth > clientWidth ? [`scrolls sideways to ${scrollWidth}`, ...lost] : lost;
}"""

MOVING = """() => document.getAnimations()
    .filter(({ playState }) => playState === "running")
    .map(({ animationName, effect }) => `${animationName} moves ${effect.target.className}`)"""


def serious_faults(page):
    # Evaluated, because the content security policy refuses an added script.
    page.evaluate(AXE.read_text())
    found = [f"light: {fault}" for fault in page.evaluate(SERIOUS, {})]
    page.emulate_media(color_scheme="dark")
    found += [f"dark: {fault}" for fault in page.evaluate(SERIOUS, COLOUR_RULES)]
    page.emulate_media(color_scheme="light")
    return found


def faults_of(page):
    """The page must have asked for reduced motion. It is left at a desktop's size."""
    found = page.evaluate(MOVING) + serious_faults(page)
    for name, size in {"tablet": TABLET, "phone": PHONE}.items():
        page.set_viewport_size(size)
        found += [f"{name}: {fault}" for fault in page.evaluate(OUT_OF_REACH)]
    page.set_viewport_size(DESKTOP)
    return found
