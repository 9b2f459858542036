from django.conf import settings
from django.db import migrations, models

import versus.models.round


class Migration(migrations.Migration):
    dependencies = [
        ("versus", "0007_hints"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="folded_nickname",
            field=versus.models.round.FoldedNickname(db_default="", default=""),
        ),
        migrations.AddField(
            model_name="round",
            name="arrivals",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(fields=["round", "folded_nickname"], name="namesakes"),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                condition=models.Q(("is_removed", False)), fields=["round", "id"], name="playing"
            ),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                condition=models.Q(("has_come", False)), fields=["round"], name="absent"
            ),
        ),
    ]
