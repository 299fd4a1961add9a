"""The product's settings in demo mode, untouched by the developer's own `.env` or providers."""

import os

for name in list(os.environ):
    if name.startswith(("MIA_", "TWILIO_", "ANYMAIL_", "CELERY_", "AWS_")):
        del os.environ[name]
os.environ |= {"MIA_ENV_FILE": os.devnull, "MIA_SECRET_KEY": "only-for-tests"}
# Without keys, Amazon's client would ask the cloud's metadata address for some.
os.environ |= {
    "AWS_ACCESS_KEY_ID": "test-key",
    "AWS_SECRET_ACCESS_KEY": "test-secret",
    "AWS_DEFAULT_REGION": "us-east-1",
    "AWS_EC2_METADATA_DISABLED": "true",
}

from mia_project.settings import *  # noqa: E402, F403

if "sqlite" in DATABASES["default"]["ENGINE"]:  # noqa: F405
    # pytest-django knows only Django's own SQLite backend, and would give each parallel run a file.
    DATABASES["default"] |= {"NAME": ":memory:", "TEST": {"NAME": ":memory:"}}  # noqa: F405
MIA_BASE_URL = "http://mia.test"
ALLOWED_HOSTS = ["mia.test", "localhost", "127.0.0.1"]
MIA_MESSAGES_PER_MINUTE = MIA_MESSAGES_PER_DAY = 100_000
CELERY_TASK_ALWAYS_EAGER = True
CELERY_TASK_EAGER_PROPAGATES = True

# For speed. The tests that start a server use the product's own values.
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # Finds a static file when asked, where each test's client would first list them all.
