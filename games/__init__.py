"""MiA! itself: its rules, tables, messages and pages."""

import notifications  # noqa: F401  It keeps this package's old import paths working too.
