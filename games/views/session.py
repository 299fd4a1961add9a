"""Which player a browser belongs to. Players are not Django users: those are for the operator's admin."""

from django.http import HttpRequest
from django.middleware.csrf import rotate_token

from games.models import Player

PLAYER_KEY = "player"


def signed_in_player(request: HttpRequest) -> Player | None:
    player_id = request.session.get(PLAYER_KEY)
    if player_id is None:
        return None
    return Player.objects.select_related("preferred_contact").filter(pk=player_id).first()


def sign_in(request: HttpRequest, player: Player) -> None:
    request.session.cycle_key()
    request.session[PLAYER_KEY] = player.pk
    rotate_token(request)
