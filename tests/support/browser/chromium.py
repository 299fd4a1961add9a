"""How the tests find Chromium, start it and wait for it."""

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
STAY_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
PATIENCE_MS = 20_000
