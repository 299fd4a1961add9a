"""What a measurement runs on: either mode of the product, its floor, and a stand-in for Twilio."""

import subprocess
import tempfile
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import psycopg

from tests.programs.benchmark.crowd import Crowd
from tests.support.rig.deployments import PYTHON, Deployment, Embedded, ScaledOut, gunicorn
from tests.support.rig.servers import Postgres, Redis
from tests.support.serving import ROOT
from tests.support.stand_ins.server import StandIn

MODES = ("scaled", "embedded")
UNLIMITED = {"MIA_QUIET_HOURS": "off", "MIA_MESSAGES_PER_MINUTE": "1000000", "MIA_SECRET_KEY": "benchmark" * 7}


class Floor(Deployment):
    def __init__(self, folder, environment, mode):
        super().__init__(folder, environment)
        application = "tests.programs.benchmark.floor:application"
        waitress = "-m", "waitress", f"--listen=127.0.0.1:{self.port}", "--threads=6", application
        self.add("floor", *(gunicorn(application, self.port) if mode == "scaled" else waitress))

    def manage(self, *_):
        run_module(self, "floor")


def run_module(deployment, module, *arguments):
    """Run one of the benchmark's modules with the deployment's settings, and return what it printed."""
    command = [PYTHON, "-m", f"tests.programs.benchmark.{module}", *map(str, arguments)]
    return subprocess.run(
        command, env=deployment.environment, cwd=deployment.root, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


class Stage(ExitStack):
    """Everything that it starts ends with it."""

    def __init__(self, mode):
        super().__init__()
        self.mode, self.numbers, self.postgres = mode, count(), None

    def __enter__(self):
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="mia-benchmark-")))
        self.stand_in = self.enter_context(StandIn())
        if self.mode == "scaled":
            self.postgres = self.enter_context(Postgres(shared_buffers="1GB", max_wal_size="8GB"))
        return self

    def product(self, root=ROOT, **settings):
        """Not yet started. `root` is the checkout to run."""
        folder, environment = self._new_home()
        if self.mode == "embedded":
            return Embedded(folder, environment | settings, root)
        broker = {"CELERY_BROKER_URL": self.enter_context(Redis()).url}
        product = ScaledOut(folder, environment | broker | settings, root)
        if "--config" not in (root / "Procfile").read_text():  # An older revision has no settings for gunicorn.
            product.add("web", *gunicorn("mia_project.wsgi", product.port))
        return product

    def running_product(self, **settings):
        product = self.enter_context(self.product(**settings))
        return product, self.enter_context(Crowd(product.url, self.stand_in))

    def floor(self):
        return self.enter_context(Floor(*self._new_home(), self.mode))

    def _new_home(self):
        name = f"mia{next(self.numbers)}"
        (folder := self.folder / name).mkdir()
        url = f"sqlite:///{folder}/mia.sqlite3"
        if self.postgres:
            with psycopg.connect(self.postgres.url, autocommit=True) as connection:
                connection.execute(f"CREATE DATABASE {name}")
            url = self.postgres.url_of(name)
        return folder, self.stand_in.environment("twilio") | UNLIMITED | {"DATABASE_URL": url}
