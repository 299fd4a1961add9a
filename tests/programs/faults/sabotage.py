"""A scratch copy of the product to run, and the safeguards that can be cut out of it to show that the audit notices."""

import shutil

from tests.support.serving import ROOT

# For each name: the file, the text to find, and what replaces it.
SABOTAGES = {
    "inbox-lock": ("notifications/inbox/processing.py", "waiting.select_for_update()", "waiting"),
    "outbox-lock": ("notifications/outbox/delivery.py", '.select_for_update(skip_locked=True, of=["self"])', ""),
    "table-lock": ("games/services/sitting.py", ".select_for_update(no_key=True)", ""),
    "deduplication": (
        "notifications/migrations/0001_initial.py",
        'fields=("provider_id", "channel")',
        'fields=("provider_id", "channel", "id")',
    ),
    "heartbeat": ("games/services/timing/heartbeat.py", "MISSED_TICKS = 4", "MISSED_TICKS = 4000"),
    "secrecy": ("games/narration/situation.py", "claim=view.claim)", "claim=view.claim and seat.table.state.cup)"),
}


def copy_product(copy, sabotage=None):
    for package in ("mia_project", "games", "notifications", "templates"):
        shutil.copytree(ROOT / package, copy / package)
    shutil.copy(ROOT / "manage.py", copy)
    if sabotage:
        (copy / SABOTAGES[sabotage][0]).write_text(sabotaged_source(sabotage))
    return copy


def sabotaged_source(sabotage):
    path, safeguard, replacement = SABOTAGES[sabotage]
    source = (ROOT / path).read_text()
    assert source.count(safeguard) == 1, f"{path} should hold `{safeguard}` once"
    return source.replace(safeguard, replacement)
