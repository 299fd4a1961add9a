from django.core.wsgi import get_wsgi_application

from games.bots.choice import warm_up
from mia_project.processes.separate import require_shared_settings

require_shared_settings()
application = get_wsgi_application()

from mia_project.processes.web_pulse import pulse  # noqa: E402  It needs the models loaded.

pulse.start()
warm_up()
