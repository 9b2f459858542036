"""Like imports, URL names point one way. A higher page comes from a setting or a registration."""

import re
import tomllib
from pathlib import Path

import pytest
from django.conf import settings
from django.urls import URLResolver, get_resolver, reverse

ROOT = Path(__file__).parents[2]
[LAYERS, *_] = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"][
    "contracts"
]
DEPTH = {app: depth for depth, apps in enumerate(LAYERS["layers"]) for app in apps.split(" | ")}
# To the end of the line, so that both sides of a condition are seen.
NAMING = re.compile(r"(?:\b(?:reverse|reverse_lazy|redirect|resolve_url)\(\s*|\{% url ).*")


def owners(patterns):
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from () if pattern.namespace else owners(pattern.url_patterns)
        elif pattern.name:
            app = pattern.callback.__module__.split(".")[0]
            yield pattern.name, app if app in DEPTH else "config"


@pytest.mark.parametrize("app", DEPTH)
def test_an_app_names_only_its_own_pages_and_those_below_it(app):
    owner_of = dict(owners(get_resolver().url_patterns))
    assert owner_of["class-list"] == "classrooms"
    upward = [
        (str(path.relative_to(ROOT)), name)
        for path in (ROOT / app).rglob("*")
        if path.suffix in (".py", ".html", ".txt")
        for naming in NAMING.findall(path.read_text())
        for name in re.findall(r"""(?<!=)["']([\w-]+)["']""", naming)
        if (owner := owner_of.get(name, app)) != app and DEPTH[owner] <= DEPTH[app]
    ]
    assert upward == []


def test_the_pages_that_settings_name_exist():
    names = (settings.LOGIN_URL, settings.STUDENT_HOME_URL, settings.TEACHER_HOME_URL)
    assert len({reverse(name) for name in names}) == 3
