"""What moderation hears from the services, which cannot import it."""

from django.db.models.signals import post_save
from django.dispatch import receiver

from games.addresses import fingerprint
from games.models import Player, PlayerContact
from games.moderation import bans
from games.moderation.models import BannedAddress, Report
from games.services import hooks


@receiver(post_save, sender=PlayerContact)
def _check_newcomer(instance: PlayerContact, created: bool, raw: bool, **_: object) -> None:
    if created and not raw:
        bans.apply_to_newcomer(instance)


@receiver(hooks.ban_queried)
def _is_banned(address: str, **_: object) -> bool:
    return BannedAddress.objects.filter(fingerprint=fingerprint(address)).exists()


@receiver(hooks.players_merging)
def _move_reports(kept: Player, absorbed: Player, **_: object) -> None:
    Report.objects.filter(reporter=absorbed).update(reporter=kept)
    Report.objects.filter(reported=absorbed).update(reported=kept)


@receiver(hooks.players_merging)
def _keep_forbidden_names(kept: Player, absorbed: Player, **_: object) -> None:
    kept.forbidden_names = sorted({*kept.forbidden_names, *absorbed.forbidden_names})
    kept.save(update_fields=["forbidden_names"])
