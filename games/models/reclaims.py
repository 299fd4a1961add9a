from django.db import models

from games.models.seats import Seat
from notifications.models import Contact


class SeatRequest(models.Model):
    """A new phone or mailbox says that a seat is its owner's. Either a code or someone's word can bear it out.

    It hangs on contacts, not on players, so it follows accounts that are joined and goes with one that is deleted.
    """

    class Word(models.TextChoices):
        UNASKED = "unasked"
        AWAITED = "awaited"
        GIVEN = "given"
        REFUSED = "refused"
        OBJECTED = "objected"  # By whoever has the seat.

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="requests", db_index=False)
    contact = models.ForeignKey(Contact, models.CASCADE, related_name="+")
    expires_at = models.DateTimeField(db_index=True)

    # The code went to `witness`, the player's other channel. Sending it back cuts off `lost`.
    digest = models.CharField(max_length=64, blank=True)
    witness = models.ForeignKey(Contact, models.CASCADE, null=True, blank=True, related_name="+")
    lost = models.ForeignKey(Contact, models.CASCADE, null=True, blank=True, related_name="+")

    word = models.CharField(max_length=8, choices=Word, default=Word.UNASKED)
    counts_from = models.DateTimeField(null=True, blank=True)  # Until then, the word moves no seat.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "contact"], name="one_request_a_contact")]

    def __str__(self) -> str:
        return f"Seat request {self.pk}"

    @property
    def is_before_the_table(self) -> bool:
        return self.word in (self.Word.AWAITED, self.Word.GIVEN)
