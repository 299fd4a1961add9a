"""The step that `restore` and `after_restore` share."""

from collections.abc import Callable

from games.waitlist import announcing


def stop_announcements(say: Callable[[str], object]) -> None:
    for each in announcing.stop_after_restore():
        say(
            f"Announcement {each.pk} was going out at the backup, and is stopped. "
            f"`announcements --resume {each.pk}` sends the rest, and repeats any copy that went since the backup."
        )
