import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0014_languages"),
    ]

    operations = [
        migrations.CreateModel(
            name="EventCursor",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("event_id", models.BigIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Progress",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="games.player",
                    ),
                ),
                (
                    "step",
                    models.PositiveSmallIntegerField(
                        choices=[
                            (1, "Signed up"),
                            (2, "Confirmed"),
                            (3, "First move"),
                            (4, "First finished game"),
                            (5, "Second game"),
                        ]
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Tally",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("month", models.DateField()),
                (
                    "topic",
                    models.CharField(
                        choices=[
                            ("in", "In"),
                            ("out", "Out"),
                            ("reply", "Reply"),
                            ("game", "Game"),
                            ("departed", "Departed"),
                        ],
                        max_length=8,
                    ),
                ),
                ("name", models.CharField(max_length=16)),
                ("country", models.CharField(blank=True, max_length=8)),
                ("count", models.BigIntegerField()),
                ("segments", models.BigIntegerField()),
            ],
            options={
                "indexes": [models.Index(fields=["topic", "month"], name="tallies_by_topic")],
            },
        ),
    ]
