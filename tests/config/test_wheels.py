"""A laptop has no compiler, so the lock must hold a wheel of everything for each kind."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.tags import compatible_tags, cpython_tags, mac_platforms
from packaging.utils import parse_wheel_filename

from tests.support.installing import UV
from tests.support.processes import ROOT

MANYLINUX = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(17, 29))]
# By uv's name: the system and machine as markers spell them, the oldest macOS, and wheels' tags.
LAPTOPS = {
    "x86_64-pc-windows-msvc": ("win32", "AMD64", "", ["win_amd64"]),
    "aarch64-pc-windows-msvc": ("win32", "ARM64", "", ["win_arm64"]),
    "x86_64-apple-darwin": ("darwin", "x86_64", "10.15", [*mac_platforms((10, 15), "x86_64")]),
    "aarch64-apple-darwin": ("darwin", "arm64", "11.0", [*mac_platforms((11, 0), "arm64")]),
    "aarch64-manylinux_2_28": ("linux", "aarch64", "", [f"{tag}_aarch64" for tag in MANYLINUX]),
    "x86_64-manylinux_2_28": ("linux", "x86_64", "", [f"{tag}_x86_64" for tag in MANYLINUX]),
}
SYSTEMS = {"win32": "Windows", "darwin": "Darwin", "linux": "Linux"}
PYTHONS = (11, 12, 13, 14, 15)
KNOWN_GAPS = {("aarch64-pc-windows-msvc", 15): ["python-calamine"]}


@pytest.mark.parametrize("laptop", LAPTOPS)
def test_uv_installs_from_wheels_alone(laptop, tmp_path):
    command = [UV, "sync", "--dry-run", "--no-build", "--python-platform", laptop, "--frozen"]
    command += ["--offline", "--no-dev", "--no-install-project", "--python", sys.executable]
    env = os.environ | {"UV_PROJECT_ENVIRONMENT": str(tmp_path / "env")}
    env["MACOSX_DEPLOYMENT_TARGET"] = LAPTOPS[laptop][2]
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "+ daphne==" in done.stderr


@pytest.fixture(scope="module")
def locked():
    """Each requirement, with the tags of its wheels."""
    command = [UV, "export", "--frozen", "--no-dev", "--no-emit-project", "--no-hashes"]
    lines = subprocess.check_output([*command, "--no-annotate", "--no-header"], cwd=ROOT, text=True)
    needs = [Requirement(line) for line in lines.splitlines()]
    packages = tomllib.loads((ROOT / "uv.lock").read_text())["package"]
    wheels = {(each["name"], f"=={each['version']}"): each.get("wheels", []) for each in packages}
    names = (
        [wheel["url"].rpartition("/")[2] for wheel in wheels[need.name, str(need.specifier)]]
        for need in needs
    )
    tags = ({tag for name in each for tag in parse_wheel_filename(name)[3]} for each in names)
    return list(zip(needs, tags, strict=True))


@pytest.mark.parametrize("minor", PYTHONS)
@pytest.mark.parametrize("laptop", LAPTOPS)
def test_every_python_has_its_wheels(laptop, minor, locked):
    """uv's dry run judges only a Python that is installed."""
    system, machine, _, platforms = LAPTOPS[laptop]
    markers = {
        "sys_platform": system,
        "platform_system": SYSTEMS[system],
        "os_name": "nt" if system == "win32" else "posix",
        "platform_machine": machine,
        "python_version": f"3.{minor}",
        "python_full_version": f"3.{minor}.0",
    }
    fitting = {
        *cpython_tags((3, minor), [f"cp3{minor}"], platforms),
        *compatible_tags((3, minor), f"cp3{minor}", platforms),
    }
    needed = [each for each in locked if not each[0].marker or each[0].marker.evaluate(markers)]
    lacking = [need.name for need, tags in needed if not tags & fitting]
    assert lacking == KNOWN_GAPS.get((laptop, minor), [])


def test_windows_and_macos_can_check_out_every_file():
    names = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True).split("\0")
    assert len({name.casefold() for name in names}) == len(set(names))
    reserved = {"aux", "con", "nul", "prn", *(f"{p}{n}" for p in ("com", "lpt") for n in range(10))}
    parts = {part for name in names for part in Path(name).parts}
    assert not [part for part in parts if part.lower().partition(".")[0] in reserved]
    assert not [part for part in parts if set(part) & set('<>:"\\|?*') or part[-1] in ". "]
