"""What the rest of the program may ask of a channel, so that it never has to ask which channel it is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime

from django.urls import URLPattern, URLResolver

from notifications.sending import Addressee, Draft, Envelope

Routes = list[URLPattern | URLResolver]


@dataclass(frozen=True)
class Setup:
    """What the settings need to know. It is read before Django starts, so its module may import no model."""

    choose_sender: Callable[[Mapping[str, str]], str]  # From the environment to a `Sender`'s path, or "" for off.
    rate_variable: str  # The environment variable that limits its sends a second.
    webhook_prefix: str  # Routes under it are not redirected to https, because providers do not follow redirects.


class BaseChannel(ABC):
    """One instance serves all of a process's threads. Every channel answers the first five questions for itself."""

    label: str  # One message, as the operator's pages call it.

    # The provider vouches for who sent a message. Where it does not, only a reply token is proof, so it must thread.
    sender_is_proof: bool
    # `seal` puts a `ReplyToken` in each message and a reply brings it back, so we know which message is answered.
    threads: bool
    # Messages are cut to the fewest words, where other channels get them in full.
    is_terse: bool
    # A message may ring at night, so what the reader did not ask for waits out their quiet hours.
    wakes_reader: bool

    is_metered = False  # Each message costs enough that readers are sent fewer by default.
    needs_gsm = False  # One character outside the GSM alphabet multiplies the cost, so our words lose such accents.
    replies_are_mail = False  # A reply has a subject, and may wrap its command in a greeting and a signature.
    has_carrier_rules = False  # The carrier acts on STOP and QUIT itself, and YES opts back in as START does.
    heeds_late_verdicts = False  # A complaint or a bounce closes the contact even after the message has settled.
    has_quick_replies = False  # A tap on a button comes back with the draft's topic and turn.
    has_window = False  # It takes our own words only for a while after the reader's, and otherwise only a knock.
    address_prefix = ""  # Shown before an address that could also be another channel's.
    welcome_notice = ""  # The macro that tells a newcomer how to opt out.
    farewell = ""  # The macro that confirms an opt-out, where no carrier does that for us.

    @abstractmethod
    def seal(self, draft: Draft, to: Addressee) -> Envelope:
        """Make a draft ready for the sender. It runs inside a transaction, once for each attempt.

        It raises `SendFailure` if the draft cannot go, which undoes whatever putting it into words has changed.
        """

    @abstractmethod
    def routes(self) -> Routes:
        """Its pages, and its webhooks while its provider is set."""

    def cost(self, text: str) -> int:
        """In segments, which is what the day's budget counts."""
        return 0

    def read_address(self, typed: str) -> str | None:
        """The address as it is stored, or None if it is not one of this channel's."""
        return None

    def normalise(self, sender: str) -> str:
        """A sender's address from the provider, as it is stored."""
        return sender

    def write_address(self, address: str) -> str:
        """As its owner would write it."""
        return address

    def guess_zone(self, address: str) -> str | None:
        """None leaves it to `MIA_TIME_ZONE`."""
        return None

    def country_of(self, address: str) -> str:
        """A two-letter code, by which its messages are priced, or "" if it has no country."""
        return ""

    def barred_country(self, address: str) -> str:
        """The address's country, if it is one that the operator does not pay to reach."""
        return ""

    def why_not_write_first(self) -> str:
        """For the operator, if an address that has never written to us may not be sent to."""
        return ""

    def is_window_open(self, contact_id: int) -> bool:
        return True

    def close_window(self, contact_id: int, as_of: datetime) -> None:  # noqa: B027
        """The provider says that it was closed at that moment, whatever we had reckoned."""

    def kept_about(self, contact_id: int) -> dict[str, object]:
        """For an export: what the channel stores of a contact in tables of its own."""
        return {}

    def tidy(self) -> None:  # noqa: B027
        """Its own upkeep, run with everyone else's while it is on."""

    def may_hold_unread(self, sent_before: datetime) -> bool:
        """Whether a message may be waiting at the provider. It never is where messages are posted to us."""
        return False

    def has_lost_a_reply(self, since: datetime) -> bool:
        """Whether somebody's reply reached the provider and could not be fetched."""
        return False
