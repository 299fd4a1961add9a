from django.apps import AppConfig
from django.db.models.signals import post_save


class RatingsConfig(AppConfig):
    name = "games.ratings"

    def ready(self) -> None:
        from games.ratings import counting  # noqa: PLC0415 - It imports models, which are not loaded until now.
        from games.services import hooks  # noqa: PLC0415

        hooks.game_ended.connect(counting.rate)
        hooks.players_merging.connect(counting.merge)
        post_save.connect(counting.note_bot, sender="games.Seat")
