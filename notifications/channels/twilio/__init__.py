"""What texts and WhatsApp share, since Twilio carries both. It is no channel itself."""
