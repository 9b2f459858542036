import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("versus", "0003_aids"),
    ]

    operations = [
        migrations.CreateModel(
            name="SavedProgram",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="versus.player",
                    ),
                ),
                ("program_text", models.TextField()),
            ],
        ),
        migrations.AddField(
            model_name="entrant",
            name="has_come",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="entrant",
            name="return_code",
            field=models.CharField(blank=True, db_index=True, max_length=12),
        ),
        migrations.AddField(
            model_name="player",
            name="extra_cut_s",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="player",
            name="has_come",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="tournament",
            name="awards_walkovers",
            field=models.BooleanField(default=True),
        ),
    ]
