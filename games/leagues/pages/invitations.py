"""Invites an organiser's list, and says of each line that came to nothing why it did."""

from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext, gettext_lazy, ngettext

from games.address_lists import Cause, Unreadable
from games.leagues import inviting, roster
from games.leagues.models import League
from games.leagues.roster import Skip
from games.letters import Letters
from games.models import Player

LONGEST_QUOTED = 80
CAUSES = {
    Cause.TOO_LARGE: gettext_lazy("The list is larger than %(kilobytes)d kB. Keep only the people to invite."),
    Cause.WORKBOOK: gettext_lazy("That is a workbook, such as an .xlsx. Save or export it as CSV UTF-8."),
    Cause.NOT_UTF8: gettext_lazy("Line %(line)d is not UTF-8 text. Save the file as CSV UTF-8."),
    Cause.BROKEN_QUOTES: gettext_lazy("A quotation mark on line %(line)d is never closed. Close it or remove it."),
    Cause.NO_ADDRESSES: gettext_lazy("The list is empty, or no column in it holds email addresses."),
}
REASONS = {
    Skip.NO_ADDRESS: gettext_lazy("Line %(line)d, %(who)s: there is no address."),
    Skip.ROUNDED_PHONE: gettext_lazy("Line %(line)d, %(who)s: a spreadsheet rounded this number. Give them the code."),
    Skip.PHONE: gettext_lazy("Line %(line)d, %(who)s: we never text first. Give them the code."),
    Skip.UNREADABLE: gettext_lazy("Line %(line)d, %(who)s: we cannot write to this address. Check its spelling."),
    Skip.REPEATED: gettext_lazy("Line %(line)d, %(who)s: this address is listed or invited already."),
    Skip.LIMIT: gettext_lazy("Line %(line)d, %(who)s: the limit on invitations is reached. Give them the code."),
    Skip.OPTED_OUT: gettext_lazy("Line %(line)d, %(who)s: your list says that this address unsubscribed or bounced."),
}


def invite(request: HttpRequest, league: League, asker: Player, letters: Letters) -> tuple[str, list[str]]:
    """Returns how many were invited, and a sentence for each who was not."""
    found = _read(request)
    skipped = list(found.skipped)
    sent = 0
    if found.wanted:
        outcome = inviting.invite(league, asker, list(found.wanted), letters)
        sent = len(outcome.sent)
        skipped += [(found.wanted[address], why) for address, why in outcome.skipped]
    account = [
        REASONS[why] % {"line": row.line, "who": f"{row.name} {row.email or row.phone}".strip()[:LONGEST_QUOTED] or "?"}
        for row, why in sorted(skipped, key=lambda each: each[0].line)
    ]
    return ngettext("Invited %(count)d person.", "Invited %(count)d people.", sent) % {"count": sent}, account


def _read(request: HttpRequest) -> roster.Roster:
    pasted, sheet = request.POST.get("people", ""), request.FILES.get("sheet")
    sources: list[str | bytes] = [pasted] if pasted.strip() or not sheet else []
    try:
        return roster.read(*sources, *([sheet.read(roster.MOST_BYTES + 1)] if sheet else []))
    except Unreadable as error:
        raise ValidationError(CAUSES[error.cause] % {"line": error.line, "kilobytes": error.limit // 1000}) from None
    except roster.TooManyRows:
        words = gettext("The list has more than %(most)d people. Keep only the people to invite.")
        raise ValidationError(words % {"most": roster.MOST_ROWS}) from None
