"""Which player a browser belongs to. Players are not Django users: those are for the operator's admin."""

from django.http import HttpRequest
from django.middleware.csrf import rotate_token

from games.models import Player, PlayerContact

PROOF_KEY = "proof"


def signed_in_player(request: HttpRequest, *, even_if_banned: bool = False) -> Player | None:
    """A sign-in lasts while its phone or mailbox is theirs, and follows it when accounts are joined."""
    if (proof_id := request.session.get(PROOF_KEY)) is None:
        return None
    owner = PlayerContact.objects.filter(pk=proof_id).values("player")
    player = Player.objects.select_related("preferred_contact").filter(pk__in=owner).first()
    return player if player and (even_if_banned or not player.banned_at) else None


def sign_in(request: HttpRequest, proof: PlayerContact) -> None:
    request.session.cycle_key()
    request.session[PROOF_KEY] = proof.pk
    rotate_token(request)
