"""Reads `.env`. Left alone, django-environ keeps a comment as part of a value, and logs a bad line, secret and all."""

import io
import re
from pathlib import Path

import environ
from django.core.exceptions import ImproperlyConfigured

SETTING = re.compile(r"""(?:export )?(?P<name>\w+)\s*=(?P<value>\s*'.*?'|\s*".*?"|.*?)(?:\s+#.*)?""", re.ASCII)


def load_env_file(path: Path, *, must_exist: bool) -> None:
    """What the environment already holds wins."""
    if not must_exist and not path.is_file():
        return
    try:
        lines = path.read_text("utf-8-sig").splitlines()
    except (OSError, UnicodeError) as error:
        raise ImproperlyConfigured(f"The settings in {path} cannot be read ({type(error).__name__}).") from None
    plain = []
    for number, line in enumerate(map(str.strip, lines), 1):
        if setting := SETTING.fullmatch(line):
            plain.append(f"{setting['name']}={setting['value'].strip()}")
        elif line and not line.startswith("#"):
            raise ImproperlyConfigured(f"Line {number} of {path} must be written NAME=value.")
    environ.Env.read_env(io.StringIO("\n".join(plain)))
