import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
        ("games", "0002_web_heartbeat"),
    ]

    operations = [
        migrations.CreateModel(
            name="KnownAs",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=32)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.player"
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.table"),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("player", "table", "name"), name="one_record_a_name")],
            },
        ),
        migrations.RunSQL(
            "INSERT INTO accounts_knownas (player_id, table_id, name)"
            " SELECT player_id, table_id, name FROM games_seat WHERE player_id IS NOT NULL",
            migrations.RunSQL.noop,
        ),
    ]
