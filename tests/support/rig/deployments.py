"""The product as separate processes, the way that docs/scaling-out.md runs it, or as one."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import requests

from tests.support.serving import ROOT, clean_environment, free_port, wait_for

PYTHON = sys.executable


class Process:
    def __init__(self, name, command, deployment):
        self.name, self.command, self.deployment = name, command, deployment
        self.popen = None

    def start(self):
        with (self.deployment.folder / f"{self.name}.log").open("a") as log:
            self.popen = subprocess.Popen(
                self.command,
                env=self.deployment.environment,
                cwd=self.deployment.root,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    @contextmanager
    def frozen(self):
        os.killpg(self.popen.pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.killpg(self.popen.pid, signal.SIGCONT)

    def kill(self):
        """SIGKILL, to its children too."""
        if self.popen:
            with suppress(ProcessLookupError):
                os.killpg(self.popen.pid, signal.SIGKILL)
            self.popen.wait()
            self.popen = None


class Deployment:
    """A context manager. Logs and data go in `folder`, and `root` is the checkout that `python` runs."""

    def __init__(self, folder, environment, root=ROOT, python=PYTHON):
        self.folder, self.root, self.python, self.port = Path(folder), root, python, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        ours = {"MIA_DATA_DIR": str(self.folder / "data"), "MIA_BASE_URL": self.url}
        self.environment = clean_environment() | ours | environment
        self.processes = {}

    def __enter__(self):
        try:
            self.manage("migrate")
            for process in self.processes.values():
                process.start()
            wait_for(self.is_up, "/healthz", seconds=90)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for process in self.processes.values():
            process.kill()

    def add(self, name, *command):
        self.processes[name] = Process(name, [self.python, *command], self)

    def manage(self, *arguments):
        done = subprocess.run(
            [self.python, "manage.py", *arguments], env=self.environment, cwd=self.root, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def is_up(self):
        try:
            return requests.get(f"{self.url}/healthz", timeout=5).ok
        except requests.RequestException:
            return False

    @property
    def logs(self):
        return "".join(path.read_text() for path in sorted(self.folder.glob("*.log")))


class Embedded(Deployment):
    def __init__(self, folder, environment, root=ROOT):
        super().__init__(folder, environment, root)
        self.add("serve", "manage.py", "serve", "--port", str(self.port))


class ScaledOut(Deployment):
    """`environment` names the database and the broker."""

    def __init__(self, folder, environment, root=ROOT, workers=2, beats=1):
        super().__init__(folder, {"MIA_SECRET_KEY": "only-for-the-rig"} | environment, root)
        self.add("web", *gunicorn("mia_project.wsgi", self.port), "--config", "python:mia_project.processes.gunicorn")
        celery = ("-m", "celery", "--app", "mia_project")
        for number in range(workers):
            self.add(f"worker-{number}", *celery, "worker", "--hostname", f"worker-{number}", *QUIET_WORKER)
        for number in range(beats):
            self.add(f"beat-{number}", *celery, "beat")


QUIET_WORKER = ("--without-gossip", "--without-mingle", "--without-heartbeat")


def gunicorn(application, port):
    return "-m", "gunicorn", application, "--bind", f"127.0.0.1:{port}", "--workers", "2", "--threads", "4"
