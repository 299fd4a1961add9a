"""SQLite in the data folder, unless DATABASE_URL says otherwise."""

from typing import Any

import environ

from mia_project.environment.variables import Environment
from mia_project.settings.game import MIA_DATA_DIR, MIA_DEMO
from mia_project.settings.sources import env

# The demo has a file of its own, so that going live never texts a simulated number.
MIA_SQLITE_FILE = MIA_DATA_DIR / f"{'demo' if MIA_DEMO else 'mia'}.sqlite3"
if database_url := env.server("DATABASE_URL"):
    database: dict[str, Any] = environ.Env.db_url_config(database_url)
else:
    database = {"ENGINE": "django.db.backends.sqlite3", "NAME": MIA_SQLITE_FILE}
if database.get("ENGINE") == "django.db.backends.sqlite3":
    database["ENGINE"] = "mia_project.storage.sqlite3"
    # A deferred transaction that later writes fails at once when it meets another writer.
    database["OPTIONS"] = {"transaction_mode": "IMMEDIATE", "timeout": 20, "init_command": "PRAGMA journal_mode=WAL"}
elif database.get("ENGINE") == "django.db.backends.postgresql":
    # Only with binding on the server can `notifications.plumbing.prepared` have PostgreSQL keep its plans.
    database["OPTIONS"] = {"connect_timeout": 5, "server_side_binding": True} | database.get("OPTIONS", {})
    # Such a cursor outlives its transaction, and PgBouncer may run the next one on another connection.
    database["DISABLE_SERVER_SIDE_CURSORS"] = True
else:
    raise Environment({"DATABASE_URL": database_url.partition(":")[0]}).wrong("DATABASE_URL", "a postgres:// address")
DATABASES = {"default": database | {"CONN_MAX_AGE": 600}}  # `processes/connections.py` checks their health.
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
