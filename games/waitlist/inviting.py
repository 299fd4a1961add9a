"""The operator's request to invite people, whether from the admin or from a command."""

from games.addresses import can_email_a_link
from games.waitlist import admission, announcing, feeding
from games.waitlist.announcing import CannotSend
from games.waitlist.forms import InviteForm, problems_in


def invite(form: InviteForm) -> str:
    """Returns what to tell the operator."""
    if not form.is_valid():
        raise CannotSend(problems_in(form))
    if not can_email_a_link():
        raise CannotSend("Email is off, so nobody could be told. Nobody was invited.")
    count, note = form.cleaned_data["count"], form.cleaned_data["note"]
    if count is not None:
        return f"Invited {admission.invite_next(count, note)}."
    invitation = announcing.invite_everyone(note)
    feeding.feed_batch()  # A short queue need not wait for the next tick.
    invitation.refresh_from_db()
    rest = f" The running server invites the rest, as announcement {invitation.pk}."
    return f"Invited {invitation.fed}.{rest if invitation.status == invitation.Status.FEEDING else ''}"
