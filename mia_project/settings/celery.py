"""The broker, the worker, and what beat asks for."""

import ssl

from mia_project.settings.game import MIA_MAILBOX, MIA_SEND_LANES, MIA_TICK_SECONDS
from mia_project.settings.sources import env
from notifications.channels import registry

CELERY_BROKER_URL = env.broker("CELERY_BROKER_URL")
if CELERY_BROKER_URL.lower().startswith("rediss:"):
    # Celery would accept any certificate. A URL's own ssl_ options replace these, and redis-py verifies by default.
    CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, float] = (
    {"polling_interval": 0.05}
    if CELERY_BROKER_URL.startswith("memory:")
    # Redis need not keep a task until it is acknowledged: the sweep finds the work of a lost one.
    else {"socket_connect_timeout": 1, "socket_timeout": 5, "max_retries": 0, "ack_emulation": False}
)
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False  # A webhook does not wait for the broker: the sweep finds its row.
CELERY_WORKER_POOL = "threads"
# Even if every channel's sends stall, four threads are left for the inbox.
CELERY_WORKER_CONCURRENCY = len(registry.names()) * MIA_SEND_LANES + 4
CELERY_WORKER_PREFETCH_MULTIPLIER = 0
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_DB_REUSE_MAX = 1_000_000  # Otherwise Celery reconnects to the database for every task.
CELERY_BEAT_SCHEDULER = "mia_project.processes.scheduler:Scheduler"
CELERY_BEAT_MAX_LOOP_INTERVAL = MIA_TICK_SECONDS
CELERY_BEAT_SCHEDULE = {
    "sweep": {"task": "notifications.tasks.sweep", "schedule": MIA_TICK_SECONDS},
    "clocks": {"task": "games.tasks.run_clocks", "schedule": MIA_TICK_SECONDS},
    "leagues": {"task": "games.leagues.tasks.run_rounds", "schedule": MIA_TICK_SECONDS},
    "match": {"task": "games.matchmaking.tasks.match", "schedule": MIA_TICK_SECONDS},
    "count": {"task": "mia_project.monitoring.tasks.count", "schedule": 60},
    "bulk-mail": {"task": "games.waitlist.tasks.feed", "schedule": MIA_TICK_SECONDS},
    "tidy-accounts": {"task": "games.accounts.tasks.tidy", "schedule": 3600},
    "tidy-moderation": {"task": "games.moderation.tasks.tidy", "schedule": 3600},
    "tidy-practice": {"task": "games.practice.tasks.tidy", "schedule": 3600},
    "tidy-waitlist": {"task": "games.waitlist.tasks.tidy", "schedule": 3600},
    "tidy": {"task": "notifications.tasks.tidy", "schedule": 600},
}
if MIA_MAILBOX:
    CELERY_BEAT_SCHEDULE["mailbox"] = {"task": "notifications.mailbox.tasks.fetch", "schedule": MIA_TICK_SECONDS}
