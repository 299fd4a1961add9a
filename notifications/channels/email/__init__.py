"""Email: sending, webhooks, and finding what is fresh in a reply."""
