"""Makes things happen at a table through its services, whatever command or timer would have asked for them."""

from django.db import transaction

from games.letters import Letters
from games.models import Seat
from games.services.sitting import Sitting
from games.services.tables import turns


def happen(game, service):
    """Returns what each person was sent as a result, by name."""
    club = game.club
    before = {person: len(person.inbox) for person in club.people}
    with transaction.atomic():
        letters = Letters()
        service(Sitting.lock(game.table_id), letters)
        letters.send()
    club.work()
    sent = {person.name: "\n".join(each.text for each in person.inbox[count:]) for person, count in before.items()}
    return {name: text for name, text in sent.items() if text}


def sit_down_late(game, person):
    def admit(sitting, letters):
        table, place = sitting.table, len(sitting.seats)
        facts = {"player": person.player, "name": person.name, "told_through": table.event_count}
        sitting.seats.append(Seat.objects.create(table=table, position=place, **facts))
        turns.admit(sitting, letters)

    person.arrive()
    return happen(game, admit)
