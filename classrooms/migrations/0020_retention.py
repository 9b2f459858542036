from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0019_join_requests"),
    ]

    operations = [
        migrations.AddField(
            model_name="classroom",
            name="erase_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="classroom",
            name="kept_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="scheme",
            name="sharing",
            field=models.CharField(
                choices=[
                    ("private", "Only me"),
                    ("colleagues", "Teachers who share a class with me"),
                    ("site", "All my colleagues"),
                ],
                default="private",
                max_length=10,
            ),
        ),
    ]
