"""Hands two models over to the games app. Their tables stay as they are."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_move_seat_history"),
        ("accounts", "0002_known_as"),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RemoveField(
                    model_name="secondseat",
                    name="player",
                ),
                migrations.RemoveField(
                    model_name="secondseat",
                    name="seat",
                ),
                migrations.DeleteModel(
                    name="KnownAs",
                ),
                migrations.DeleteModel(
                    name="SecondSeat",
                ),
            ]
        )
    ]
