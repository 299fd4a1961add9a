"""Where the code is, and where the operator's settings come from."""

import os
from pathlib import Path

from mia_project.environment.env_file import load_env_file
from mia_project.environment.variables import Environment
from notifications import folders

PACKAGE_DIR = Path(__file__).resolve().parents[1]
IS_CHECKOUT = folders.IS_CHECKOUT
HOME_DIR = PACKAGE_DIR.parent if IS_CHECKOUT else Path.cwd()
TEMPLATE_DIR = folders.TEMPLATE_DIR

named_env_file = os.environ.get("MIA_ENV_FILE")
load_env_file(HOME_DIR / (named_env_file or ".env"), must_exist=bool(named_env_file))
env = Environment(os.environ)
