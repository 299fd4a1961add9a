"""The providers, played on loopback: `server` takes what we send, and `webhooks` posts what they would."""
