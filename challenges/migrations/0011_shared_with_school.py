from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("challenges", "0010_pictures"),
    ]

    operations = [
        migrations.AddField(
            model_name="challenge",
            name="is_shared",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
