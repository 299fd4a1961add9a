from django.db import models


class Submission(models.Model):
    """A form that was posted in the last two minutes, and our answer, which a second tap gets too."""

    key = models.CharField(max_length=64, unique=True)  # A keyed hash of the path and the fields.
    browsers = models.JSONField()  # Keyed hashes of the CSRF cookie: as it came, and as our answer set it.
    answer = models.JSONField(null=True, blank=True)  # None while the view is running.
    at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Submission {self.pk}"
