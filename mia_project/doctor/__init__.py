"""What the `doctor` command checks. Each module reports findings, and none raises because something is down."""
