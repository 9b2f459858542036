from typing import Any

import django.db.models.deletion
from django.db import migrations, models


def put_classes_in_default_school(apps: Any, schema_editor: Any) -> None:
    classes = apps.get_model("classrooms", "Classroom").objects
    if classes.exists():
        school, _ = apps.get_model("accounts", "School").objects.get_or_create(is_default=True)
        classes.update(school=school)
    if schema_editor.connection.vendor == "postgresql":
        # It will not alter a table while checks of its foreign keys are waiting.
        schema_editor.execute("SET CONSTRAINTS ALL IMMEDIATE")


def school_field(*, null: bool) -> Any:
    return models.ForeignKey(
        null=null,
        on_delete=django.db.models.deletion.PROTECT,
        related_name="classes",
        to="accounts.school",
    )


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_schools"), ("classrooms", "0016_schemes")]

    operations = [
        migrations.AddField("classroom", "school", school_field(null=True)),
        migrations.RunPython(put_classes_in_default_school, migrations.RunPython.noop),
        migrations.AlterField("classroom", "school", school_field(null=False)),
    ]
