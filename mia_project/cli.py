"""The `mia` command, which is also `manage.py`."""

import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import OperationalError

from mia_project.processes.garbage import collect_less_often
from mia_project.storage.folder import make_data_dir

VERSION = "0.1.0"  # The package's too: pyproject.toml reads it here.
STORES_NOTHING = {
    "parse",
    "strategy",
    "solve",
    "tournament",
    "help",
    "--help",
    "collectstatic",
    "makemigrations",
}


def main() -> None:
    collect_less_often()
    arguments = sys.argv[1:]
    if not arguments or arguments[0].startswith(("--port", "--host")):
        arguments.insert(0, "serve")
    if arguments[0] in ("version", "--version"):
        print(f"MiA! {VERSION}")
        return
    try:
        data_dir = settings.MIA_DATA_DIR
        if arguments[0] not in STORES_NOTHING:
            make_data_dir(data_dir)
        execute_from_command_line([sys.argv[0], *arguments])
    except ImproperlyConfigured as problem:
        sys.exit(f"MiA! cannot start. {problem}")
    except OperationalError as problem:
        if "no such table" not in str(problem) or arguments[0] == "migrate":
            raise
        sys.exit(f"The database in {data_dir} is not set up. Check MIA_DATA_DIR, or run `migrate`.")
