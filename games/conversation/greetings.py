"""What is added for someone's first message, and for their START."""

from games.conversation.incoming import Incoming
from notifications.wording import phrase


def welcome(incoming: Incoming) -> None:
    player, letter, contact = incoming.player, incoming.letters.answer, incoming.received.contact
    if letter.seat_id is None:
        letter.opening.insert(0, phrase("welcome.stranger"))
    if player.zone_is_guess and all(each.name != "welcome.zone" for each in letter.postscript):
        letter.add_postscript("welcome.zone", zone=player.zone, by_text=not contact.is_email)
    if notice := contact.via.welcome_notice:
        letter.add_postscript(notice)


def welcome_back(incoming: Incoming) -> None:
    """Someone who never left probably meant BEGIN or PRACTICE, which the guide offers."""
    incoming.guide(incoming.likeliest_seat)
    if incoming.is_first or not incoming.has_returned:
        return
    letter = incoming.letters.answer.say("consent.back")
    for seat in incoming.active_seats:
        if seat.is_to_move and not seat.paused:
            incoming.letters.to(seat).prompt(seat)
    if notice := incoming.received.contact.via.welcome_notice:
        letter.add_postscript(notice)
