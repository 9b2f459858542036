"""The servers under test, and what they use."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from benchmarks.release import ROOT

# By name, since the tests' helpers have no annotations for mypy to check against.
processes, servers, stacks = (
    import_module(f"tests.{name}")
    for name in ("support.processes", "support.server", "services.stack")
)
STORAGE = ("PostgreSQL", "Redis")
PUBLISH = """
import json, sys
from challenges.catalogue import publish_unlisted
challenge = publish_unlisted(json.load(sys.stdin)).challenge
challenge.listing = challenge.Listing.UNLISTED
challenge.save()
print(challenge.slug)
"""


@dataclass
class Installation:
    root: Path
    urls: list[str]
    env: dict[str, str]
    # The programs that were started, by their job.
    parts: dict[str, list[Any]]

    def publish(self, document: dict[str, Any]) -> str:
        command = ("shell", "--verbosity=0", "--command", PUBLISH)
        done = processes.rigroom(*command, env=self.env, stdin=json.dumps(document), root=self.root)
        return str(done.stdout.strip())

    def family(self, job: str) -> list[psutil.Process]:
        parents = [psutil.Process(part.popen.pid) for part in self.parts[job]]
        return parents + [child for one in parents for child in one.children(recursive=True)]

    def cpu_s(self) -> dict[str, float]:
        """By job, with children, including those that have ended."""
        spent = dict.fromkeys(self.parts, 0.0)
        for job in spent:
            for process in self.family(job):
                with suppress(psutil.NoSuchProcess):
                    spent[job] += sum(process.cpu_times()[:4])
        return spent

    def own_processes(self) -> list[psutil.Process]:
        return [one for job in self.parts if job not in STORAGE for one in self.family(job)]

    def complaints(self) -> list[str]:
        own = (part for job in self.parts if job not in STORAGE for part in self.parts[job])
        lines = (line for part in own for line in part.output().splitlines())
        return [line for line in lines if "ERROR" in line or "Traceback" in line]


def resident_mb(family: list[psutil.Process]) -> float:
    """Pages that processes share count once for each, so this errs high."""
    total = 0
    for process in family:
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 1e6


@contextmanager
def embedded(root: Path = ROOT) -> Iterator[Installation]:
    with TemporaryDirectory() as folder, servers.Server(Path(folder), root=root) as server:
        yield Installation(root, [server.url], server.env, {"server": [server]})


@contextmanager
def served(root: Path = ROOT, web_count: int = 2, worker_count: int = 2) -> Iterator[Installation]:
    with TemporaryDirectory() as folder, stacks.Stack(Path(folder), root) as stack:
        stack.start_storage()
        timer = stack.start_beat()
        workers = [stack.start_worker(f"worker-{number}") for number in range(worker_count)]
        webs = [stack.start_web() for _ in range(web_count)]
        parts = {"web": webs, "workers": [*workers, timer]}
        storage = dict(zip(STORAGE, ([stack.postgres], [stack.redis]), strict=True))
        yield Installation(root, [web.url for web in webs], stack.env, parts | storage)
