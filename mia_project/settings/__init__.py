"""Django's settings, made from the environment and `.env`. docs/settings.md lists what an operator can set."""

from mia_project.settings.celery import *  # noqa: F403
from mia_project.settings.database import *  # noqa: F403
from mia_project.settings.game import *  # noqa: F403
from mia_project.settings.logs import *  # noqa: F403
from mia_project.settings.sources import *  # noqa: F403
from mia_project.settings.web import *  # noqa: F403
