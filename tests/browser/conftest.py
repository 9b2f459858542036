import re
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

# With none on PATH, Playwright uses its own.
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
# Generous, because WebGL is drawn in software here. Nothing waits this long when it passes.
TIMEOUT_MS = 30_000
# Chromium draws a hidden toolbar for every context, at over a second of CPU each. This list
# replaces Playwright's own, so it ends with the part of that which matters here.
UNWANTED_FEATURES = """
    InitialWebUI PreloadTopChromeWebUI WebUIOmniboxAimPopup WebUIOmniboxFullPopup WebUIOmniboxPopup
    WebUIReloadButton DestroyProfileOnBrowserClose HttpsUpgrades MediaRouter OptimizationHints
    PaintHolding RenderDocument Translate AvoidUnnecessaryBeforeUnloadCheckSync
"""
CHROMIUM_FLAGS = [
    f"--disable-features={','.join(UNWANTED_FEATURES.split())}",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    # Only WebGL needs the imitated GPU. Drawing the rest of a page on it doubles a test's time.
    "--disable-gpu-compositing",
    "--disable-gpu-rasterization",
    "--disable-accelerated-2d-canvas",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]

expect.set_options(timeout=TIMEOUT_MS)


# By module: Playwright leaves an event loop running, under which Django's ORM refuses to work.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=CHROMIUM, args=CHROMIUM_FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser, server):
    """Opens pages, each as another computer would. Any console error or outside request fails."""
    contexts, complaints, allowed = [], [], []

    def open_page(**options):
        defaults = {"base_url": server.url, "viewport": {"width": 1280, "height": 720}}
        options = defaults | options
        context = browser.new_context(**options)
        context.set_default_timeout(TIMEOUT_MS)
        contexts.append(context)

        def note_console(message):
            if message.type == "error":
                complaints.append(f"{message.text} at {message.location['url']}")

        def note_request(request):
            address = urlsplit(request.url)
            is_ours = address.netloc == urlsplit(options["base_url"]).netloc
            if address.scheme.startswith("http") and not is_ours:
                complaints.append(f"A request left our origin: {request.url}")

        context.on("console", note_console)
        context.on("weberror", lambda failure: complaints.append(str(failure.error)))
        context.on("request", note_request)
        page = context.new_page()
        page.allow_errors = allowed.append
        return page

    yield open_page
    for context in contexts:
        context.close()
    unexpected = [text for text in complaints if not any(re.search(p, text) for p in allowed)]
    assert unexpected == []


@pytest.fixture
def page(new_page):
    return new_page()
