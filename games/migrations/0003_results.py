import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_web_heartbeat"),
    ]

    operations = [
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="result",
                        serialize=False,
                        to="games.seat",
                    ),
                ),
                ("place", models.PositiveSmallIntegerField()),
                ("claims", models.PositiveIntegerField()),
                ("bluffs", models.PositiveIntegerField()),
                ("bluffs_through", models.PositiveIntegerField()),
                ("bluffs_caught", models.PositiveIntegerField()),
                ("right_calls", models.PositiveIntegerField()),
                ("wrong_calls", models.PositiveIntegerField()),
            ],
        ),
    ]
