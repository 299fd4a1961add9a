"""Email over an ordinary account: out by SMTP, and in by IMAP."""
