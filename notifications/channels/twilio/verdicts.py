"""What Twilio's error codes mean for us, whether they answer a send or come later by callback."""

from notifications.sending import Verdict

VERDICTS = {
    "20003": Verdict.LOCKED_OUT,  # Bad credentials
    "20005": Verdict.LOCKED_OUT,  # The account is not active
    "20429": Verdict.RETRY,  # Too many requests
    "21211": Verdict.GONE,  # Not a valid number
    "21212": Verdict.LOCKED_OUT,  # Our number is not valid
    "21408": Verdict.REFUSED,  # That country is not enabled
    "21606": Verdict.LOCKED_OUT,  # Our number cannot text
    "21608": Verdict.LOCKED_OUT,  # A trial account, which texts only verified numbers
    "21610": Verdict.OPTED_OUT,  # They sent STOP
    "21611": Verdict.RETRY,  # Our number's queue is full
    "21614": Verdict.GONE,  # Not a mobile
    "21617": Verdict.REFUSED,  # Too long
    "21659": Verdict.LOCKED_OUT,  # Our number is not Twilio's
    "21660": Verdict.LOCKED_OUT,  # Our number is another account's
    "30001": Verdict.RETRY,  # The queue overflowed
    "30002": Verdict.LOCKED_OUT,  # The account is suspended
    "30003": Verdict.UNAVAILABLE,  # Handset out of reach
    "30004": Verdict.UNAVAILABLE,  # Blocked at their end, but also a phone that is off
    "30005": Verdict.UNAVAILABLE,  # Unknown handset, but also one with no signal
    "30006": Verdict.GONE,  # Landline
    "30007": Verdict.REFUSED,  # Filtered by the carrier
    "30008": Verdict.UNKNOWN,  # The carrier gave no reason
    "30022": Verdict.RETRY,  # Over the carrier's rate
    "30023": Verdict.LOCKED_OUT,  # Over the carrier's daily cap
    "30032": Verdict.LOCKED_OUT,  # Our toll-free number is not verified
    "30034": Verdict.LOCKED_OUT,  # Our number is not registered
    "30036": Verdict.RETRY,  # It outstayed its validity period in the queue
}
