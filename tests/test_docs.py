"""The manual is held to the code that it describes."""

import re
import tomllib
from argparse import _SubParsersAction
from pathlib import Path
from pkgutil import resolve_name

import pytest
from django.core.management import BaseCommand, get_commands, load_command_class

from released.paths import MODULES, NAMES

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
LINTER = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]
PACKAGES = LINTER["root_packages"]
OTHER_FOLDERS = {"benchmarks", "deploy", "docs", "frontend", "released", "tests", "tools"}
DJANGOS_FOLDERS = {"management", "migrations", "models", "templatetags", "views"}
OLD_NAMES = {*MODULES, *(f"{module}.{name}" for module, names in NAMES.items() for name in names)}
TWO_SCREENS = 70

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


def quoted(text):
    return re.findall(r"`([^`]+)`", text)


def links(page):
    targets = re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`]+`", "", prose(page)))
    local = (target.partition("#") for target in targets if "://" not in target)
    return [((page.parent / path).resolve() if path else page, at) for path, _, at in local]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def is_living(name):
    try:
        resolve_name(name)
    except (ImportError, AttributeError):
        return False
    return not any(f"{name}.".startswith(f"{old}.") for old in OLD_NAMES)


def options_of(parser):
    for action in parser._actions:
        yield from (option for option in action.option_strings if option.startswith("--"))
        if isinstance(action, _SubParsersAction):
            for name, inner in action.choices.items():
                yield from (name, *options_of(inner))


@each_page
def test_links_lead_to_a_file_and_its_heading(page):
    broken = [
        f"{path.name}#{at}"
        for path, at in links(page)
        if not path.exists() or (at and at not in anchors(path))
    ]
    assert broken == []


@each_page
def test_paths_and_python_names_are_todays(page):
    top = "|".join({*PACKAGES, *OTHER_FOLDERS})
    named = quoted(prose(page))
    # A route has braces, or goes on in words that are no file's. NAME and <name> stand for any.
    paths = [each for each in named if re.fullmatch(rf"({top})/[\w/.*<>-]*(/|\.\w+)", each)]
    missing = [path for path in paths if not any(ROOT.glob(re.sub(r"NAME|<\w+>", "*", path)))]
    dotted = (re.match(rf"({top})(\.\w+)+(?=\(|$)", each) for each in named)
    names = [found[0] for found in dotted if found and not found[0].endswith((".py", ".ts"))]
    assert missing + [name for name in names if not is_living(name)] == []


def test_the_index_lists_every_page():
    listed = {path for path, _ in links(DOCS / "README.md")}
    assert listed == {page.resolve() for page in PAGES if page.name != "README.md"}


def test_every_command_is_documented_with_its_options():
    section = prose(DOCS / "interfaces.md").split("\n## ")[1]
    documented = {}
    for name, usage in re.findall(r"^\| `(\w+)([^`]*)`", section, re.M):
        documented.setdefault(name, set()).update(re.findall(r"[\w-]+", usage))
    ours = {name: app for name, app in get_commands().items() if app in PACKAGES}
    assert documented.keys() == ours.keys()
    djangos = set(options_of(BaseCommand().create_parser("", ""))) | {"--skip-checks"}
    for name, app in ours.items():
        real = set(options_of(load_command_class(app, name).create_parser("", name))) - djangos
        assert {word for word in documented[name] if word in real or word[0] == "-"} == real, name


def test_the_architecture_fits_on_two_screens_and_matches_the_folders():
    text = prose(DOCS / "architecture.md")
    assert len(text.splitlines()) <= TWO_SCREENS
    rows = [line.split("|")[1:-1] for line in text.splitlines() if line.startswith("| `")]
    packages = {path.parent.name for path in ROOT.glob("*/__init__.py")}
    assert {name for row in rows for name in quoted(row[0])} == packages | OTHER_FOLDERS
    layers = [row for row in rows if len(row) == 3]
    assert [" | ".join(quoted(row[0])) for row in layers] == LINTER["contracts"][0]["layers"]
    for names, _, inside in layers:
        folders = {
            path.parent.name for name in quoted(names) for path in ROOT.glob(f"{name}/*/*.py")
        }
        assert set(quoted(inside)) == folders - DJANGOS_FOLDERS
