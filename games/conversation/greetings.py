"""What is added for someone's first message, and for their START."""

from games.conversation.request import Request
from notifications.wording import phrase


def welcome(request: Request) -> None:
    player, letter, by_text = request.player, request.post.answer, request.received.contact.by_text
    if letter.seat_id is None:
        letter.opening.insert(0, phrase("welcome.stranger"))
    if player.zone_is_guess:
        letter.add_postscript("welcome.zone", zone=player.zone, by_text=by_text)
    if by_text:
        letter.add_postscript("welcome.carrier_notice")


def welcome_back(request: Request) -> None:
    """Someone who never left probably meant BEGIN or PRACTICE, which the guide offers."""
    request.guide(request.likeliest_seat)
    if request.is_first or not request.has_returned:
        return
    letter = request.post.answer.say("consent.back")
    for seat in request.active_seats:
        if seat.is_to_move and not seat.paused:
            request.post.to(seat).prompt(seat)
    if request.received.contact.by_text:
        letter.add_postscript("welcome.carrier_notice")
