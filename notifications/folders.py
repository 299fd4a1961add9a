"""Where the templates are. The settings take it from here, so that wording can find them without any settings."""

from pathlib import Path

_ROOT = Path(__file__).resolve().parents[1]
_IN_A_WHEEL = _ROOT / "mia_project" / "templates"

IS_CHECKOUT = not _IN_A_WHEEL.is_dir()
TEMPLATE_DIR = _ROOT / "templates" if IS_CHECKOUT else _IN_A_WHEEL
