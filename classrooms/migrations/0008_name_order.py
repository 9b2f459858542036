from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classrooms", "0007_records_of_earlier_moves")]

    operations = [
        migrations.AddField(
            model_name="classroom",
            name="sorts_by_family_name",
            field=models.BooleanField(default=False),
        ),
    ]
