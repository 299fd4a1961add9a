"""What a script could call in a release without setting Django up, it still can."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = r"""
from datetime import UTC, datetime, time
from email import message_from_string
from zoneinfo import ZoneInfo

from games.clock.local_time import local_time, wall_time
from games.commands.notation import write
from games.commands.reading import read_email
from notifications.email.reading import read_mail
from notifications.segments import count_segments

mail = read_mail(message_from_string("From: ann@example.org\n\nsix five\n\nOn Monday, MiA! wrote:\n> Your turn"))
now = datetime(2027, 2, 1, 15, tzinfo=UTC)
print(write(read_email(mail.fresh).command), count_segments(mail.fresh), wall_time(time(22, 30)), sep="\n")
print(local_time(now, ZoneInfo("America/New_York"), now, name_zone=True))
"""


@pytest.mark.slow
def test_a_script_reads_a_mail_and_words_a_time():
    environment = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT], cwd=Path(__file__).parents[2], env=environment, capture_output=True, text=True
    )
    assert done.stdout.splitlines() == ["CLAIM 6-5", "1", "10:30pm", "Mon 10am EST"], done.stderr
