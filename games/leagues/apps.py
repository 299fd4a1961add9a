from django.apps import AppConfig


class LeaguesConfig(AppConfig):
    name = "games.leagues"

    def ready(self) -> None:
        from games.leagues import membership  # noqa: PLC0415  Models cannot be imported earlier.
        from games.services import hooks  # noqa: PLC0415

        hooks.players_merging.connect(membership.merge)
        hooks.player_renamed.connect(membership.rename)
        hooks.player_banned.connect(membership.step_down)
        hooks.code_queried.connect(self._has_code)

    def _has_code(self, code: str, **_: object) -> bool:
        return self.get_model("League")._default_manager.filter(code=code).exists()
