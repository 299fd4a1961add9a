"""The game's side of the protocol that `notifications` calls."""

from datetime import datetime

from django.db.models import Min

from games.conversation import door, shared_mailbox
from games.models import Table
from games.narration import drafts
from games.services import reach


class Host:
    handle = staticmethod(door.handle)
    is_meant_for_us = staticmethod(shared_mailbox.is_meant_for_us)
    render = staticmethod(drafts.render)
    accepted = staticmethod(reach.accepted)
    failed = staticmethod(reach.failed)
    consent_changed = staticmethod(reach.consent_changed)
    depends_on = staticmethod(reach.is_seated)

    @staticmethod
    def next_due() -> datetime | None:
        due: datetime | None = Table.objects.filter(is_practice=False).aggregate(first=Min("due_at"))["first"]
        return due
