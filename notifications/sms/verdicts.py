"""What Twilio's error codes mean for us, whether they answer a send or come later by callback."""

from notifications.sending import Verdict

_VERDICTS = {
    "20003": Verdict.LOCKED_OUT,  # Bad credentials
    "20429": Verdict.RETRY,  # Too many requests
    "21211": Verdict.GONE,  # Not a valid number
    "21408": Verdict.REFUSED,  # That country is not enabled
    "21610": Verdict.OPTED_OUT,  # They sent STOP
    "21614": Verdict.GONE,  # Not a mobile
    "30003": Verdict.UNAVAILABLE,  # Handset out of reach
    "30004": Verdict.GONE,  # Blocked at their end
    "30005": Verdict.GONE,  # Unknown handset
    "30006": Verdict.GONE,  # Landline
    "30007": Verdict.REFUSED,  # Filtered by the carrier
    "30034": Verdict.REFUSED,  # Our number is not registered
}


def verdict_on(code: str) -> Verdict:
    return _VERDICTS.get(code, Verdict.UNKNOWN)
