"""How long each of a teacher's pages takes, with a year's work in eight classes behind it.

python -m benchmarks.year [--keep FOLDER] [WORD ...]
"""

import argparse
import json
import os
import statistics
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path
from typing import Any

import psutil

from benchmarks.year.pages import PAGES

TARGET_S = 0.5
ROUNDS = 5

# The tests' helpers have no annotations.
people, servers = (import_module(f"tests.support.{name}") for name in ("people", "server"))


def in_school(server: Any, call: str) -> Any:
    return server.python(
        f"import json; from benchmarks.year import school; print(json.dumps(school.{call}))"
    )


def measure(server: Any, teacher: Any, address: str) -> tuple[float, float, float, int]:
    """The first time, then the medians of time and of the server's CPU, and the size."""
    process, times, cpu = psutil.Process(server.popen.pid), [], []
    for _ in range(1 + ROUNDS):
        started, used = time.perf_counter(), sum(process.cpu_times()[:2])
        response = teacher.get(address, timeout=120).raise_for_status()
        times.append(time.perf_counter() - started)
        cpu.append(sum(process.cpu_times()[:2]) - used)
    return times[0], statistics.median(times[1:]), statistics.median(cpu[1:]), len(response.content)


def run(folder: Path, words: list[str]) -> bool:
    with servers.Server(folder) as server:
        names_file = folder / "school.json"
        if not names_file.exists():
            started, used = time.perf_counter(), os.times().children_user
            names_file.write_text(json.dumps(in_school(server, "fill()")))
            took, cpu = time.perf_counter() - started, os.times().children_user - used
            print(f"Set up in {took:.0f} s, with {cpu:.0f} s of CPU")
        names = json.loads(names_file.read_text())
        print(names["size"])
        pages = {
            name: address.format(**names)
            for name, address in PAGES.items()
            if not words or any(word.lower() in name.lower() for word in words)
        }
        queries = in_school(server, f"count_queries({list(pages.values())!r})")
        teacher, slowest = people.signed_in_client(server, names), 0.0
        print(f"{'Page':32}{'first':>8}{'median':>8}{'CPU':>8}{'queries':>9}{'kB':>7}")
        for name, address in pages.items():
            first, median, cpu, size = measure(server, teacher, address)
            figures = f"{first:8.2f}{median:8.2f}{cpu:8.2f}{queries[address]:9}{size / 1000:7.0f}"
            print(f"{name:32}{figures}{'' if median < TARGET_S else '  MISSED'}", flush=True)
            slowest = max(slowest, median)
    print(f"In seconds. The target is a median of {ROUNDS} under {TARGET_S} s.")
    return slowest < TARGET_S


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="only the pages whose names hold one of these")
    parser.add_argument(
        "--keep", type=Path, help="a folder in which to keep the school, and reuse it"
    )
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = asked.keep or Path(scratch)
        folder.mkdir(exist_ok=True)
        return 0 if run(folder, asked.words) else 1


if __name__ == "__main__":
    sys.exit(main())
