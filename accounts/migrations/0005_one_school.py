from typing import Any

from django.db import migrations


def put_everyone_in_one_school(apps: Any, schema_editor: Any) -> None:
    people = apps.get_model("accounts", "User").objects.exclude(role__in=["visitor", "guest"])
    if not people.exists():
        return
    school, _ = apps.get_model("accounts", "School").objects.get_or_create(is_default=True)
    membership = apps.get_model("accounts", "Membership")
    ids = people.filter(membership=None).values_list("id", flat=True)
    membership.objects.bulk_create(
        (membership(user_id=user_id, school=school) for user_id in ids), batch_size=500
    )


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_schools")]

    operations = [migrations.RunPython(put_everyone_in_one_school, migrations.RunPython.noop)]
