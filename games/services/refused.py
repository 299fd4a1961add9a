from games.models import Seat
from notifications.wording import phrase


class Refused(Exception):
    """A service's no, raised before it has changed anything. `at` is the seat that it concerns."""

    def __init__(self, name: str, /, at: Seat | None = None, **facts: object) -> None:
        super().__init__(name)
        self.reason, self.seat = phrase(name, **facts), at
