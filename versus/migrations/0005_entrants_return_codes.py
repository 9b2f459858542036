from typing import Any

from django.db import migrations

from common.codes import new_code


def give_return_codes(apps: Any, schema_editor: Any) -> None:
    """A guest keeps the code that they were shown in a stage."""
    guests = apps.get_model("versus", "Entrant").objects.filter(user__role="guest")
    seats = apps.get_model("versus", "Player").objects.exclude(return_code="").order_by("id")
    for entrant in guests.select_related("tournament"):
        address = f"/tournaments/{entrant.tournament.code}/"
        seat = seats.filter(user=entrant.user_id, round__series_url=address).first()
        entrant.return_code = seat.return_code if seat else new_code(9)
        entrant.save(update_fields=["return_code"])


def keep_finished_tables(apps: Any, schema_editor: Any) -> None:
    ended = apps.get_model("versus", "Tournament").objects.exclude(ended_at=None)
    ended.update(awards_walkovers=False)


class Migration(migrations.Migration):
    dependencies = [("versus", "0004_keeping_places")]

    operations = [
        migrations.RunPython(give_return_codes, migrations.RunPython.noop),
        migrations.RunPython(keep_finished_tables, migrations.RunPython.noop),
    ]
