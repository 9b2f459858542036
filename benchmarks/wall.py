"""How smooth the live wall is while 40 students each test a new program every two seconds.

python -m benchmarks.wall
"""

import random
import shutil
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

STUDENTS = 40
RUN_EVERY_S = 2
DURATION_S = 15
SLOW_FRAME_MS = 50
MAX_SLOW_SHARE = 0.05

FRAME_TIMES = """(durationMs) => new Promise((done) => {
  const times = [];
  const tick = (now) => {
    times.push(now);
    if (now - times[0] < durationMs) requestAnimationFrame(tick);
    else done(times.slice(1).map((time, index) => time - times[index]));
  };
  requestAnimationFrame(tick);
})"""

# The tests' helpers have no annotations.
lessons, people, programs, servers = (
    import_module(f"tests.support.{name}") for name in ("lesson", "people", "programs", "server")
)


@contextmanager
def class_at_work(server: Any, lesson: dict[str, Any]) -> Iterator[None]:
    chance, is_over = random.Random(1), threading.Event()
    with ExitStack() as sockets:
        benches = [
            sockets.enter_context(people.signed_in_client(server, one).socket(lesson["bench"]))
            for one in lesson["students"]
        ]

        def work() -> None:
            while not is_over.wait(RUN_EVERY_S / STUDENTS):
                nodes = programs.REFERENCE["nodes"]
                nodes = [
                    *nodes[: chance.randrange(len(nodes))],
                    programs.wait(chance.randrange(999)),
                ]
                benches.append(benches.pop(0))
                benches[-1].send("test", program={"nodes": nodes})

        worker = threading.Thread(target=work)
        worker.start()
        try:
            yield
        finally:
            is_over.set()
            worker.join()


def measure(page: Page) -> bool:
    pictures: list[str] = []
    page.on("requestfinished", lambda request: pictures.append(request.url))
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    frames = sorted(page.evaluate(FRAME_TIMES, DURATION_S * 1000))
    metrics = {
        one["name"]: one["value"] for one in session.send("Performance.getMetrics")["metrics"]
    }
    slow = sum(frame > SLOW_FRAME_MS for frame in frames) / len(frames)
    print(f"frame: median {statistics.median(frames):.1f} ms,", end=" ")
    print(f"p95 {frames[len(frames) * 95 // 100]:.1f} ms, {slow:.1%} over {SLOW_FRAME_MS} ms")
    print(f"main thread busy {metrics['TaskDuration'] / DURATION_S:.0%}, {len(pictures)} pictures")
    return slow <= MAX_SLOW_SHARE


def main() -> int:
    with tempfile.TemporaryDirectory() as folder, servers.Server(Path(folder)) as server:
        lesson = lessons.seed_lesson(server, [f"Student {n + 1}" for n in range(STUDENTS)])
        with class_at_work(server, lesson), sync_playwright() as playwright:
            browser = playwright.chromium.launch(
                executable_path=shutil.which("chromium"),
                args=["--disable-background-networking", "--disable-component-update"],
            )
            page = browser.new_page(viewport={"width": 1280, "height": 720})
            people.sign_in_page(page, server, lesson["teacher"])
            page.goto(f"{server.url}/classes/{lesson['id']}/wall/", wait_until="domcontentloaded")
            page.locator(".wall-tile img").nth(STUDENTS - 1).wait_for(state="attached")
            time.sleep(RUN_EVERY_S)
            return 0 if measure(page) else 1


if __name__ == "__main__":
    sys.exit(main())
