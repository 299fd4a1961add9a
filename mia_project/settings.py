"""Django's settings, made from the environment and `.env`. docs/settings.md lists what an operator can set."""

import math
import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.utils.functional import SimpleLazyObject

from mia_project.env_file import load_env_file
from mia_project.environment import Environment
from mia_project.providers import read_providers
from mia_project.storage import kept_secret_key
from notifications.email.sizes import LARGEST_MAIL_POST, MAIL_ROUTES

PACKAGE_DIR = Path(__file__).resolve().parent
IS_CHECKOUT = not (PACKAGE_DIR / "templates").is_dir()  # A wheel carries the templates inside the package.
HOME_DIR = PACKAGE_DIR.parent if IS_CHECKOUT else Path.cwd()
TEMPLATE_DIR = (HOME_DIR if IS_CHECKOUT else PACKAGE_DIR) / "templates"

named_env_file = os.environ.get("MIA_ENV_FILE")
load_env_file(HOME_DIR / (named_env_file or ".env"), must_exist=bool(named_env_file))
env = Environment(os.environ)

# Providers

providers = read_providers(env)
MIA_DEMO = providers.is_demo
MIA_SENDERS = providers.senders
MIA_PHONE_NUMBER = providers.phone_number
MIA_EMAIL_ADDRESS = providers.email_address
MIA_EMAIL_PROVIDER = providers.email_provider
TWILIO = providers.twilio
ANYMAIL = providers.anymail
MIA_MAILBOX = providers.mailbox
MIA_CORRESPONDENT = "games.conversation.host.Host"

# The game

MIA_DATA_DIR = HOME_DIR / Path(env.text("MIA_DATA_DIR", "data")).expanduser()
MIA_BASE_URL = env.site("MIA_BASE_URL", "http://127.0.0.1:8000")
MIA_BASE_URL_IS_SET = bool(env.text("MIA_BASE_URL"))
MIA_HAS_SITE = MIA_BASE_URL_IS_SET or MIA_EMAIL_PROVIDER != "mailbox"
MIA_PROXIES = env.count("MIA_PROXIES", 1 if urlsplit(MIA_BASE_URL).scheme == "https" else 0)
MIA_OPERATOR_EMAIL = env.text("MIA_OPERATOR_EMAIL")
MIA_SIGNUP = env.choice("MIA_SIGNUP", "open", "waitlist")
MIA_TURN_SECONDS = env.positive("MIA_TURN_SECONDS", 43200)
MIA_TICK_SECONDS = env.positive("MIA_TICK_SECONDS", 15)
MIA_TIME_ZONE = env.zone("MIA_TIME_ZONE", "UTC")
# Simulated phones that slept at night would look broken to someone trying the game at their own noon.
MIA_QUIET_HOURS = env.hours("MIA_QUIET_HOURS", "off" if MIA_DEMO else "21:00-08:00")

# Limits

MIA_MESSAGES_PER_MINUTE = env.positive("MIA_MESSAGES_PER_MINUTE", 20)
MIA_MESSAGES_PER_DAY = env.positive("MIA_MESSAGES_PER_DAY", min(25 * MIA_MESSAGES_PER_MINUTE, 1e8))
MIA_SEGMENTS_PER_DAY = env.count("MIA_SEGMENTS_PER_DAY", 0)
MIA_SMS_COUNTRIES = env.countries("MIA_SMS_COUNTRIES")
MIA_SENDS_PER_SECOND = {"sms": env.rate("MIA_TEXTS_PER_SECOND"), "email": env.rate("MIA_EMAILS_PER_SECOND")}
MIA_SEND_LANES = math.ceil(env.positive("MIA_SEND_LANES", 4))
MIA_KEEP_MESSAGES_DAYS = math.ceil(env.positive("MIA_KEEP_MESSAGES_DAYS", 30))
MIA_TABLES_PER_PLAYER = env.count("MIA_TABLES_PER_PLAYER", 10)

# Storage

# The demo has a file of its own, so that going live never texts a simulated number.
MIA_SQLITE_FILE = MIA_DATA_DIR / f"{'demo' if MIA_DEMO else 'mia'}.sqlite3"
if database_url := env.text("DATABASE_URL"):
    database: dict[str, Any] = environ.Env.db_url_config(database_url)
else:
    database = {"ENGINE": "django.db.backends.sqlite3", "NAME": MIA_SQLITE_FILE}
if database.get("ENGINE") == "django.db.backends.sqlite3":
    database["ENGINE"] = "mia_project.sqlite3"
    # A deferred transaction that later writes fails at once when it meets another writer.
    database["OPTIONS"] = {"transaction_mode": "IMMEDIATE", "timeout": 20, "init_command": "PRAGMA journal_mode=WAL"}
elif database.get("ENGINE") == "django.db.backends.postgresql":
    database["OPTIONS"] = {"connect_timeout": 5} | database.get("OPTIONS", {})
else:
    raise Environment({"DATABASE_URL": database_url.partition(":")[0]}).wrong("DATABASE_URL", "a postgres:// address")
DATABASES = {"default": database | {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Celery

CELERY_BROKER_URL = env.broker("CELERY_BROKER_URL")
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, float] = (
    {"polling_interval": 0.05}
    if CELERY_BROKER_URL.startswith("memory:")
    else {"socket_connect_timeout": 1, "socket_timeout": 5, "max_retries": 0}
)
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False  # A webhook does not wait for the broker: the sweep finds its row.
CELERY_WORKER_POOL = "threads"
CELERY_WORKER_CONCURRENCY = 2 * MIA_SEND_LANES + 4  # Both channels can stall, and the inbox still has threads.
CELERY_WORKER_PREFETCH_MULTIPLIER = 0
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_DB_REUSE_MAX = 1_000_000  # Otherwise Celery reconnects to the database for every task.
CELERY_BEAT_SCHEDULER = (
    "celery.beat:Scheduler"  # In memory: deadlines are in the database, and a kill corrupts no file.
)
CELERY_BEAT_SCHEDULE = {
    "sweep": {"task": "notifications.tasks.sweep", "schedule": MIA_TICK_SECONDS},
    "clocks": {"task": "games.tasks.run_clocks", "schedule": MIA_TICK_SECONDS},
    "tidy-accounts": {"task": "games.accounts.tasks.tidy", "schedule": 3600},
    "tidy-practice": {"task": "games.practice.tasks.tidy", "schedule": 3600},
    "tidy-waitlist": {"task": "games.waitlist.tasks.tidy", "schedule": 3600},
    "tidy": {"task": "notifications.tasks.tidy", "schedule": 600},
}
if MIA_MAILBOX:
    CELERY_BEAT_SCHEDULE["mailbox"] = {"task": "notifications.mailbox.tasks.fetch", "schedule": MIA_TICK_SECONDS}

# The web

DEBUG = env.flag("DEBUG")
SECRET_KEY = env.text("MIA_SECRET_KEY") or SimpleLazyObject(lambda: kept_secret_key(MIA_DATA_DIR))
MIA_SECRET_KEY_IS_SET = bool(env.text("MIA_SECRET_KEY"))
ALLOWED_HOSTS = [urlsplit(MIA_BASE_URL).hostname or "", "localhost", "127.0.0.1", *env.words("MIA_ALLOWED_HOSTS")]
CSRF_TRUSTED_ORIGINS = [MIA_BASE_URL]
ROOT_URLCONF = "mia_project.urls"
WSGI_APPLICATION = "mia_project.wsgi.application"
INSTALLED_APPS = [
    "mia_project",
    "games",
    "games.accounts",
    "games.practice",
    "games.waitlist",
    "notifications",
    "notifications.mailbox",
    "notifications.simulator",
    "anymail",
    "django_htmx",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "mia_project.security.browser_policies",
    "notifications.email.sizes.only_mail_is_large",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
DATA_UPLOAD_MAX_MEMORY_SIZE = LARGEST_MAIL_POST
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [TEMPLATE_DIR],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True  # Served from the apps themselves, so there is nothing to collect.
USE_I18N = False
USE_TZ = True
TIME_ZONE = "UTC"

# Security

if urlsplit(MIA_BASE_URL).scheme == "https":
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(MIA_BASE_URL).netloc
    # A provider or a monitor does not follow a redirect, and the simulator answers only on loopback.
    SECURE_REDIRECT_EXEMPT = ["^healthz(/work)?$", "^twilio/", f"^{MAIL_ROUTES}", "^simulator/"]
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if MIA_PROXIES else None
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # HSTS for subdomains, and the preload list, would bind hosts that are not ours to speak for.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator", "OPTIONS": {"min_length": 12}},
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"redacting": {"class": "mia_project.logs.RedactingFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "redacting"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "twilio": {"level": "WARNING"},
        # Both quote paths, which hold sign-in links, and some hosts turn the access log on unasked.
        "gunicorn.error": {"handlers": [], "propagate": True},
        "gunicorn.access": {"handlers": [], "propagate": False},
    },
}
