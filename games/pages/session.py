"""Which player a browser belongs to. Players are not Django users: those are for the operator's admin."""

from django.conf import settings
from django.http import HttpRequest
from django.middleware.csrf import rotate_token

from games.models import Player, PlayerContact

PLAYER_KEY, PROOF_KEY = "player", "proof"


def signed_in_player(request: HttpRequest) -> Player | None:
    player_id, proof_id = request.session.get(PLAYER_KEY), request.session.get(PROOF_KEY)
    if player_id is None:
        return None
    players = Player.objects.select_related("preferred_contact")
    if proof_id is None:
        return players.filter(pk=player_id).first()
    # A sign-in lasts while its phone or mailbox is theirs, and follows it when accounts are joined.
    return players.filter(pk__in=PlayerContact.objects.filter(pk=proof_id).values("player")).first()


def sign_in(request: HttpRequest, proof: PlayerContact) -> None:
    request.session.cycle_key()
    request.session.update({PLAYER_KEY: proof.player_id, PROOF_KEY: proof.pk})
    if not settings.MIA_DEMO:  # The simulator is open in the next tab, and its forms hold the old token.
        rotate_token(request)
