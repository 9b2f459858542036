"""Every row of an installation, read with nothing from the backup code."""

import json

from tests.support.processes import rigroom

DUMP = """
import json
from django.apps import apps
skipped = ("auth", "contenttypes")
models = [m for m in apps.get_models(include_auto_created=True) if m._meta.app_label not in skipped]
rows = {m._meta.label: list(m._base_manager.order_by("pk").values()) for m in models}
print(json.dumps(rows, default=str))
"""


def all_rows(env):
    return json.loads(rigroom("shell", "--verbosity=0", "--command", DUMP, env=env).stdout)
