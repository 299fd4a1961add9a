from games.models import Seat
from notifications.wording import phrase


class Refused(Exception):
    """A service's no. `at` is the seat that it concerns.

    Nothing is rolled back for it, so a service raises it before it changes anything.
    """

    def __init__(self, name: str, /, at: Seat | None = None, **facts: object) -> None:
        super().__init__(name)
        self.reason, self.seat = phrase(name, **facts), at


class NotSeated(Refused):
    def __init__(self) -> None:
        super().__init__("tables.not_seated")
