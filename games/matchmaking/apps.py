from django.apps import AppConfig


class MatchmakingConfig(AppConfig):
    name = "games.matchmaking"

    def ready(self) -> None:
        from games.matchmaking import pool  # noqa: PLC0415  Models cannot be imported earlier.
        from games.services.hooks import players_merging  # noqa: PLC0415

        players_merging.connect(pool.merge)
