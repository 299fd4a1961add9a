from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("monitoring", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="tally",
            name="topic",
            field=models.CharField(
                choices=[
                    ("in", "In"),
                    ("out", "Out"),
                    ("template", "Template"),
                    ("reply", "Reply"),
                    ("game", "Game"),
                    ("departed", "Departed"),
                ],
                max_length=8,
            ),
        ),
    ]
