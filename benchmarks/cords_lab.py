"""How quickly the cord tension lab follows a drag.

python -m benchmarks.cords_lab
"""

import json
import statistics
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.replay import Row, report

ROOT = Path(__file__).parent.parent
SOLVE_TARGET_MS = 8
FRAME_TARGET_MS = 16.6
MOVES = 120

# The tests' helpers have no annotations.
browsers = import_module("tests.browser.conftest")
# The lab has no WebGL, and an imitated GPU is far slower than none.
FLAGS = [*(flag for flag in browsers.CHROMIUM_FLAGS if "swiftshader" not in flag), "--disable-gpu"]


def solve_times_ms() -> list[float]:
    script = ROOT / "frontend" / "tools" / "time-cords.mjs"
    return list(json.loads(subprocess.check_output(["node", script])))


def drag_cost_ms(page: Page, view: str) -> float:
    """The main thread's CPU time for one move: solving, script, layout and painting."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy_ms() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(float(one["value"]) for one in metrics if one["name"] == "TaskDuration")

    box = page.locator(view).bounding_box()
    assert box
    page.mouse.move(box["x"] + 5, box["y"] + box["height"] * 0.8)
    page.mouse.down()
    before = busy_ms()
    for move in range(MOVES):
        along = (move + 1) / MOVES
        x, y = box["x"] + box["width"] * along, box["y"] + box["height"] * (0.8 - 0.72 * along)
        page.mouse.move(x, y)
        page.evaluate("() => new Promise(requestAnimationFrame)")
    cost = (busy_ms() - before) / MOVES
    page.mouse.up()
    devtools.detach()
    return cost


def main() -> int:
    times = solve_times_ms()
    rows: list[Row] = [
        ("Solve and heatmap, median", statistics.median(times), SOLVE_TARGET_MS),
        ("The same, 95th percentile", statistics.quantiles(times, n=20)[-1], SOLVE_TARGET_MS),
    ]
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=browsers.CHROMIUM, args=FLAGS)
        page = chromium.new_page(viewport={"width": 1440, "height": 900})
        page.goto((ROOT / "config" / "built" / "labs" / "cords.html").resolve().as_uri())
        page.get_by_role("button", name="Heatmap").click()
        for name, view in (("room", ".cords-floor"), ("side view", ".cords-side")):
            rows.append(
                (f"A frame of a drag in the {name}", drag_cost_ms(page, view), FRAME_TARGET_MS)
            )
        chromium.close()
    return report(rows, 2)


if __name__ == "__main__":
    sys.exit(main())
