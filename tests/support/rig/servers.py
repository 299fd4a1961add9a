"""A private PostgreSQL and a private Redis, each on a free port and gone afterwards."""

import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

from tests.support.serving import free_port, wait_for


class MissingProgram(Exception):
    pass


def find_program(name):
    # Debian keeps PostgreSQL's server programs off the PATH.
    on_debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), key=lambda path: float(path.parts[-3]))
    if found := (on_debian[-1] if on_debian else shutil.which(name)):
        return str(found)
    raise MissingProgram(f"This needs {name}, which is not installed.")


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Postgres:
    """`options` are server settings, such as `fsync="off"`."""

    def __init__(self, **options):
        self.port, self.options = free_port(), options
        self.url = self.url_of("postgres")

    def __enter__(self):
        self._user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        find_program("initdb")
        self.folder = Path(tempfile.mkdtemp(prefix="mia-postgres-"))
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run(
            "initdb", "--no-sync", "--auth=trust", "--username=mia", "--encoding=UTF8", "--locale=C", "-D", "data"
        )
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def url_of(self, database):
        return f"postgres://mia@127.0.0.1:{self.port}/{database}"

    def start(self):
        options = {"port": self.port, "listen_addresses": "127.0.0.1", "unix_socket_directories": self.folder}
        flags = " ".join(f"-c {name}={value}" for name, value in (options | self.options).items())
        self._run("pg_ctl", "start", "--wait", "-D", "data", "--log", "log", "-o", flags)

    def stop(self):
        """As a crash would: the next start recovers from the log."""
        self._run("pg_ctl", "stop", "--mode=immediate", "-D", "data", check=False)

    def _run(self, program, *arguments, check=True):
        command = [find_program(program), *arguments]
        subprocess.run(command, cwd=self.folder, user=self._user, check=check, stdout=subprocess.DEVNULL)


class Redis:
    def __init__(self):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        command = [find_program("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, cwd=tempfile.gettempdir(), stdout=subprocess.DEVNULL)
        wait_for(lambda: is_listening(self.port), "Redis")

    def stop(self):
        """It keeps nothing on disk, so every queued task is lost."""
        self.process.kill()
        self.process.wait()
