"""Pages that store nothing of their own, a package each, and what every page shares."""
