"""What tests in several folders share. Nothing here is a test."""
