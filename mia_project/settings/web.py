"""Apps, pages and their security."""

from urllib.parse import urlsplit

from django.conf.locale import LANG_INFO
from django.utils.functional import SimpleLazyObject

from mia_project.settings.game import MIA_BASE_URL, MIA_DATA_DIR, MIA_PROXIES
from mia_project.settings.sources import HOME_DIR, PACKAGE_DIR, TEMPLATE_DIR, env
from mia_project.storage.folder import kept_secret_key
from notifications.channels import registry
from notifications.channels.email.sizes import LARGEST_MAIL_POST

DEBUG = env.flag("DEBUG")
SECRET_KEY = env.text("MIA_SECRET_KEY") or SimpleLazyObject(lambda: kept_secret_key(MIA_DATA_DIR))
MIA_SECRET_KEY_IS_SET = bool(env.text("MIA_SECRET_KEY"))
ALLOWED_HOSTS = [urlsplit(MIA_BASE_URL).hostname or "", "localhost", "127.0.0.1", *env.words("MIA_ALLOWED_HOSTS")]
CSRF_TRUSTED_ORIGINS = [MIA_BASE_URL]
ROOT_URLCONF = "mia_project.urls"
WSGI_APPLICATION = "mia_project.wsgi.application"
INSTALLED_APPS = [
    "mia_project",
    "mia_project.monitoring",
    "games",
    "games.accounts",
    "games.leagues",
    "games.matchmaking",
    "games.moderation",
    "games.practice",
    "games.ratings",
    "games.support",
    "games.waitlist",
    "notifications",
    "notifications.mailbox",
    "notifications.channels.whatsapp",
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
    "mia_project.middleware.browser_policies",
    "mia_project.middleware.screen_headers",
    "notifications.channels.email.sizes.only_mail_is_large",
    "mia_project.middleware.webhooks_go_straight",
    "mia_project.middleware.StaticFilesFromApps",
    "games.pages.second_taps.answer_once",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "mia_project.middleware.ReadersLanguage",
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
STATIC_ROOT = HOME_DIR / "staticfiles"  # For a host whose build runs `collectstatic`, or a proxy that serves the files.
WHITENOISE_USE_FINDERS = True
LANGUAGE_CODE = "en"
# A language is spoken once it has both a grammar and messages. English comes first.
_GRAMMARS = (PACKAGE_DIR.parent / "games" / "commands" / "languages").iterdir()
_OTHERS = sorted({each.name for each in _GRAMMARS if (TEMPLATE_DIR / "messages" / each.name).is_dir()} - {"en"})
LANGUAGES = [(code, str(LANG_INFO[code]["name_local"]).capitalize()) for code in ("en", *_OTHERS)]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
USE_TZ = True
TIME_ZONE = "UTC"

# Security

if urlsplit(MIA_BASE_URL).scheme == "https":
    SESSION_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(MIA_BASE_URL).netloc
    # A provider or a monitor does not follow a redirect, and the simulator answers only on loopback.
    SECURE_REDIRECT_EXEMPT = [
        "^healthz(/work)?$",
        *(f"^{setup.webhook_prefix}" for setup in registry.setups().values()),
        "^simulator/",
    ]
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
