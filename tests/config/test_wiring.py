from django.apps import apps

from config.wiring import REGISTRATIONS
from tests.support.processes import ROOT


def test_every_registrations_module_is_loaded():
    found = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts)
        for app in apps.get_app_configs()
        for path in (ROOT / app.name).rglob("registrations.py")
    }
    assert "classrooms.wall.registrations" in found
    assert found <= set(REGISTRATIONS)
