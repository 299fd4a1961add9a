"""The data folder, and the secret key that is generated once and kept there."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

KEY_FILE = "secret-key"


def make_data_dir(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"MIA_DATA_DIR must be a folder that can be written to: {error}") from error


def kept_secret_key(folder: Path) -> str:
    path = folder / KEY_FILE
    if not path.exists():
        make_data_dir(folder)
        # Processes may start together. Only the first link succeeds, so all of them read one complete key.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(48))
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    return path.read_text().strip()
