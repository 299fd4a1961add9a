"""What WhatsApp adds to Twilio's error codes."""

from notifications.channels.twilio import verdicts
from notifications.sending import Verdict

VERDICTS = verdicts.VERDICTS | {
    "21655": Verdict.REFUSED,  # No such template
    "21656": Verdict.REFUSED,  # Its variables are not valid
    "63001": Verdict.LOCKED_OUT,  # WhatsApp does not accept the sender's credentials
    "63003": Verdict.GONE,  # No such destination
    "63005": Verdict.REFUSED,  # WhatsApp rejected the content
    "63007": Verdict.LOCKED_OUT,  # Our number is no WhatsApp sender
    "63013": Verdict.REFUSED,  # Against WhatsApp's policy
    "63014": Verdict.OPTED_OUT,  # They blocked us
    "63015": Verdict.WINDOW_CLOSED,  # They have not joined the sandbox, or its three days are over
    "63016": Verdict.WINDOW_CLOSED,  # Outside the window, and not an approved template
    "63018": Verdict.RETRY,  # Over the rate
    "63020": Verdict.LOCKED_OUT,  # Meta's invitation has not been accepted
    "63021": Verdict.REFUSED,  # The content is not valid on WhatsApp
    "63024": Verdict.UNAVAILABLE,  # Not a valid recipient, but also an app that is out of date
    "63027": Verdict.REFUSED,  # No such template in that language
    "63028": Verdict.REFUSED,  # The wrong number of variables
    "63040": Verdict.REFUSED,  # The template was rejected
    "63041": Verdict.REFUSED,  # The template is paused
    "63042": Verdict.REFUSED,  # The template is disabled
    "63049": Verdict.WINDOW_CLOSED,  # Meta held back a template that it counts as marketing
}
