"""Puts the built front end in a wheel, so that installing the wheel needs no Node."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildFrontEnd(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            # The Makefile builds a checkout's front end.
            return
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError("Building Rigroom needs Node 20 with npm. Its wheel does not.")
        frontend = Path(self.root) / "frontend"
        if not (frontend / "node_modules").exists():
            install = [npm, "ci", "--no-audit", "--no-fund", "--loglevel=error"]
            subprocess.run(install, cwd=frontend, check=True)
        subprocess.run([npm, "run", "build"], cwd=frontend, check=True)
