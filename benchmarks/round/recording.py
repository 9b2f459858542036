"""Plays one round in Chromium, and writes down everything that the player's browser sends."""

import json
from importlib import import_module
from typing import Any
from urllib.parse import urlsplit

from playwright import sync_api
from playwright.sync_api import expect, sync_playwright

from benchmarks.round import script as steps
from benchmarks.round.script import Connection, Message, Request, Script

# By name, since the tests' helpers have no annotations for mypy to check against.
launching, pages = (import_module(f"tests.browser.{name}") for name in ("conftest", "round_page"))

# Longer than anything that the workbench puts off, such as a save.
QUIET_MS = 1500
TIMED_TESTS = 15
CLICK_TO_RESULT = """(button) => new Promise((done) => {
    const result = document.querySelector(".wb-announcement");
    const started = performance.now();
    new MutationObserver((_, observer) => {
        if (!result.textContent.trim()) return;
        observer.disconnect();
        done(performance.now() - started);
    }).observe(result, { characterData: true, childList: true, subtree: true });
    button.click();
})"""


def record(url: str, slug: str) -> Script:
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=launching.CHROMIUM, args=launching.CHROMIUM_FLAGS
        )
        host, player = (_computer(chromium, url) for _ in range(2))
        script = Script("Recorded", host.host("Host", slug))
        _play(host, player, _Recorder(player.page, script))
        chromium.close()
    return script


def _computer(chromium: sync_api.Browser, url: str) -> Any:
    page: Any = chromium.new_page(base_url=url, viewport={"width": 1366, "height": 768})
    page.set_default_timeout(120_000)
    page.allow_errors = lambda pattern: None
    # With no GPU, drawing the scene would be most of what is timed.
    return pages.RoundPage(pages.without_3d(page))


class _Recorder:
    def __init__(self, page: sync_api.Page, script: Script) -> None:
        self.page, self.script = page, script
        self.step = steps.JOIN
        self._fetched: set[str] = set()
        page.on("request", self._note_request)
        page.on("websocket", self._note_socket)

    def begin(self, step: str) -> None:
        """Once the browser has gone quiet."""
        acts, seen = self.script.steps[self.step], -1
        while len(acts) > seen:
            seen = len(acts)
            self.page.wait_for_timeout(QUIET_MS)
        self.step = step

    def _note_request(self, sent: sync_api.Request) -> None:
        if not sent.url.startswith("http"):
            return
        request = Request(
            sent.method, _path(sent.url), sent.post_data, sent.headers.get("content-type")
        )
        # The browser reports what it takes from its cache too.
        if not (request.is_static and request.path in self._fetched):
            self._fetched.add(request.path)
            self.script.steps[self.step].append(request)

    def _note_socket(self, socket: sync_api.WebSocket) -> None:
        self.script.steps[self.step].append(Connection(_path(socket.url)))
        socket.on("framesent", self._note_message)

    def _note_message(self, text: str | bytes) -> None:
        # Pings go by the clock, and the driver sends its own.
        if json.loads(text)["type"] != "ping":
            self.script.steps[self.step].append(Message(str(text)))


def _play(host: Any, player: Any, recorder: _Recorder) -> None:
    script = recorder.script
    with player.page.expect_websocket():
        player.join(script.code, script.nickname)
    expect(host.players).to_have_count(1)
    script.person = player.page.request.get("/api/v1/me").json()["user"]["id"]

    recorder.begin(steps.WORKBENCH)
    host.page.get_by_role("button", name="Start").click()
    player.wait_to_play()
    for value in (41, 42, 43):
        recorder.begin(steps.SAVES)
        _edit(player, value)
    recorder.begin(steps.TEST)
    player.press("Test")

    recorder.begin("timing")
    for value in range(TIMED_TESTS):
        _edit(player, 20 + value)
        player.page.wait_for_timeout(QUIET_MS / 3)
        script.test_ms.append(player.button("Test").evaluate(CLICK_TO_RESULT))

    recorder.begin(steps.SUBMIT)
    player.press("Submit")
    recorder.begin(steps.STANDINGS)
    host.end_early()
    expect(player.standings).to_have_count(1)
    recorder.begin("")


def _edit(player: Any, value: int) -> None:
    numbers = player.page.locator(".blocklySvg > .blocklyWorkspace .blocklyInputField")
    # A number in a socket lies under its block's outline, which takes the click.
    numbers.first.click(force=True)
    player.page.locator(".blocklyHtmlInput").fill(str(value))
    player.page.keyboard.press("Enter")


def _path(url: str) -> str:
    return urlsplit(url)._replace(scheme="", netloc="").geturl()
