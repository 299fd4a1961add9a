"""Made-up accounts, and the environment that points the product at them."""

GAME_NUMBER = "+12025550100"
GAME_ADDRESS = "play@mia.example.com"
ACCOUNT_SID = "AC" + "5" * 32
AUTH_TOKEN = "twilio-test-token"
POSTMARK_TOKEN = "postmark-test-token"
MAILGUN_KEY = "mailgun-test-key"
MAILGUN_SIGNING_KEY = "mailgun-test-signing-key"
WEBHOOK_SECRET = "hooks:test-password"


def environment(api_url, *providers):
    email = {"MIA_EMAIL_ADDRESS": GAME_ADDRESS}
    settings = {
        "twilio": {
            "TWILIO_ACCOUNT_SID": ACCOUNT_SID,
            "TWILIO_AUTH_TOKEN": AUTH_TOKEN,
            "TWILIO_FROM_NUMBER": GAME_NUMBER,
            "TWILIO_API_URL": api_url,
        },
        "postmark": {
            **email,
            "MIA_EMAIL_PROVIDER": "postmark",
            "ANYMAIL_POSTMARK_SERVER_TOKEN": POSTMARK_TOKEN,
            "ANYMAIL_POSTMARK_API_URL": api_url,
            "ANYMAIL_WEBHOOK_SECRET": WEBHOOK_SECRET,
        },
        "mailgun": {
            **email,
            "MIA_EMAIL_PROVIDER": "mailgun",
            "ANYMAIL_MAILGUN_API_KEY": MAILGUN_KEY,
            "ANYMAIL_MAILGUN_API_URL": f"{api_url}/v3",
            "ANYMAIL_MAILGUN_WEBHOOK_SIGNING_KEY": MAILGUN_SIGNING_KEY,
        },
    }
    return {name: value for provider in providers for name, value in settings[provider].items()}
