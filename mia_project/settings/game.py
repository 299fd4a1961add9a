"""MiA!'s own settings."""

import math
from pathlib import Path
from urllib.parse import urlsplit

from mia_project.environment.prices import read_currency, read_prices
from mia_project.environment.providers import read_providers
from mia_project.settings.sources import HOME_DIR, env
from notifications.channels import registry

# Providers

providers = read_providers(env)
MIA_DEMO = providers.is_demo
MIA_SENDERS = providers.senders
MIA_PHONE_NUMBER = providers.phone_number
MIA_WHATSAPP_NUMBER = providers.whatsapp_number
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
MIA_MATCH_SECONDS = env.positive("MIA_MATCH_SECONDS", 600)
MIA_TICK_SECONDS = env.positive("MIA_TICK_SECONDS", 15)
MIA_TIME_ZONE = env.zone("MIA_TIME_ZONE", "UTC")
# Simulated phones that slept at night would look broken to someone trying the game at their own noon.
MIA_QUIET_HOURS = env.hours("MIA_QUIET_HOURS", "off" if MIA_DEMO else "21:00-08:00")

# Limits

MIA_MESSAGES_PER_MINUTE = env.positive("MIA_MESSAGES_PER_MINUTE", 20)
MIA_MESSAGES_PER_DAY = env.positive("MIA_MESSAGES_PER_DAY", min(25 * MIA_MESSAGES_PER_MINUTE, 1e8))
MIA_SEGMENTS_PER_DAY = env.count("MIA_SEGMENTS_PER_DAY", 0)
MIA_SMS_COUNTRIES = env.countries("MIA_SMS_COUNTRIES")
MIA_TELL_ABROAD_PER_DAY = env.count("MIA_TELL_ABROAD_PER_DAY", 0)
MIA_PRICES = read_prices(env, "MIA_PRICES")
MIA_CURRENCY = read_currency(env, "MIA_CURRENCY")
MIA_SENDS_PER_SECOND = {name: env.rate(setup.rate_variable) for name, setup in registry.setups().items()}
MIA_SEND_LANES = math.ceil(env.positive("MIA_SEND_LANES", 4))
MIA_KEEP_MESSAGES_DAYS = math.ceil(env.positive("MIA_KEEP_MESSAGES_DAYS", 30))
MIA_TABLES_PER_PLAYER = env.count("MIA_TABLES_PER_PLAYER", 10)
