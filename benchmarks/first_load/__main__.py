"""How long until a block can be dragged, when a class opens the workbench on one slow link.

python -m benchmarks.first_load [--without-release] [--requests]
"""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, expect, sync_playwright

from benchmarks.first_load.link import HOST, Link, shared_link
from benchmarks.release import built_first_release
from common.open_files import allow_many_open_files

SLOWER = 4
# Chromium trusts 127.0.0.1 as it does HTTPS, and only then takes Brotli. It is told that this
# name is loopback too, and treats it as a classroom's plain HTTP.
PLAIN = "classroom.test"
CHALLENGE = "/challenges/neat-short-haircut/"
PATIENCE_MS = 120_000

# Each is noted once the main thread is free again, after the frame that shows it.
WATCH = """
  window.reached = {};
  const signs = {
    blocks: () => document.querySelector(".blocklyFlyout .blocklyDraggable") &&
      document.querySelectorAll(".blocklySvg > .blocklyWorkspace .blocklyBlock").length > 1,
    scene: () => document.querySelector(".wb-host canvas"),
  };
  for (const [name, sign] of Object.entries(signs)) {
    const note = () => { reached[name] = Date.now() / 1000; };
    const look = () => sign() ? setTimeout(note) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  }
"""

# The tests' helpers have no annotations.
browsers, benches, processes, servers = (
    import_module(f"tests.{name}")
    for name in (
        "browser.conftest",
        "browser.workbench_page",
        "support.processes",
        "support.server",
    )
)


class Visit(NamedTuple):
    blocks_s: float
    scene_s: float
    # Until the blocks, and in all.
    early_kb: float
    all_kb: float
    requests: list[tuple[float, str]]


def visit(page: Page, link: Link, address: str) -> Visit:
    link.crossed.clear()
    link.requests.clear()
    page.goto(address, wait_until="commit")
    page.wait_for_function("() => reached.blocks && reached.scene", polling=200)
    reached, start = page.evaluate("[reached, performance.timeOrigin / 1000]")
    sizes = list(link.crossed)
    return Visit(
        reached["blocks"] - start,
        reached["scene"] - start,
        sum(size for at, size in sizes if at < reached["blocks"]) / 1000,
        sum(size for _at, size in sizes) / 1000,
        [(at - start, path) for at, path in link.requests],
    )


def measure(browser: Browser, port: int, host: str, locale: str) -> tuple[Visit, Visit]:
    """A first visit, and a second."""
    with shared_link(port) as link, browser.new_context(locale=locale) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(WATCH)
        page = context.new_page()
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        address = f"http://{host}:{link.port}{CHALLENGE}"
        visits = visit(page, link, address), visit(page, link, address)
        bench = benches.WorkbenchPage(page)
        before = bench.blocks.count()
        bench.drag_from_toolbox()
        expect(bench.blocks).to_have_count(before + 1)
        return visits


@contextmanager
def serving(source: Path) -> Iterator[int]:
    hosts = {"RIGROOM_ALLOWED_HOSTS": f"{PLAIN},{HOST}"}
    with TemporaryDirectory() as folder, servers.Server(Path(folder), root=source, **hosts) as it:
        yield urlsplit(it.url).port


def report(name: str, first: Visit, second: Visit, with_requests: bool) -> bool:
    scripts = sum(path.endswith(".js") for _at, path in second.requests)
    early = sum(at < first.blocks_s for at, _path in first.requests)
    print(
        f"{name:24}{first.blocks_s:9.1f}{first.early_kb:7.0f}{early:10}{first.scene_s:9.1f}"
        f"{first.all_kb:7.0f}{second.blocks_s:9.1f}{second.all_kb:7.0f}{scripts:9}",
        flush=True,
    )
    if with_requests:
        print(*(f"  {at:5.1f} {path}" for at, path in first.requests), sep="\n")
    return scripts == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--without-release", action="store_true", help="leave out release 0.1")
    parser.add_argument("--requests", action="store_true", help="list a first visit's requests")
    asked, are_kept = parser.parse_args(), []
    allow_many_open_files()
    print(f"{'':24}{'Until the blocks':>26}{'The scene':>16}{'A second visit':>25}")
    print(f"{'':24}{'s':>9}{'kB':>7}{'requests':>10}{'s':>9}{'kB':>7}{'s':>9}{'kB':>7}  scripts")
    with sync_playwright() as playwright:
        flags = [*browsers.CHROMIUM_FLAGS, f"--host-resolver-rules=MAP {PLAIN} {HOST}"]
        browser = playwright.chromium.launch(executable_path=browsers.CHROMIUM, args=flags)
        if not asked.without_release:
            with built_first_release() as source, serving(source) as port:
                report("Release 0.1", *measure(browser, port, PLAIN, "en"), asked.requests)
        with serving(processes.ROOT) as port:
            for name, host, locale in (
                ("Now", PLAIN, "en"),
                ("Now, with Brotli", HOST, "en"),
                ("Now, in Spanish", PLAIN, "es"),
            ):
                are_kept.append(report(name, *measure(browser, port, host, locale), asked.requests))
    return 0 if all(are_kept) else 1


if __name__ == "__main__":
    sys.exit(main())
