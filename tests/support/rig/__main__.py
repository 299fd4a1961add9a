"""`python -m tests.support.rig COMMAND...` runs a command with DATABASE_URL naming a throwaway PostgreSQL."""

import os
import subprocess
import sys

from tests.support.rig.servers import Postgres

with Postgres(fsync="off") as postgres:
    status = subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": postgres.url})
sys.exit(status)
