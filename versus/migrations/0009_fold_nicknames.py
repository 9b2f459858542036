from typing import Any

from django.db import migrations


def fold(apps: Any, schema_editor: Any) -> None:
    players = apps.get_model("versus", "Player").objects
    rows = list(players.only("nickname"))
    for player in rows:
        player.folded_nickname = player.nickname.casefold()
    players.bulk_update(rows, ["folded_nickname"], batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("versus", "0008_crowds")]

    operations = [migrations.RunPython(fold, migrations.RunPython.noop)]
