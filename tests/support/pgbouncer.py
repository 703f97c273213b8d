"""PgBouncer in transaction mode, with its defaults otherwise, in front of a test's database."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg
from sqlalchemy import make_url

from tests.support.processes import Process, find_program, free_port

SETTINGS = """
[databases]
* = host=127.0.0.1 port={postgres_port} user=postgres

[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
"""


@contextmanager
def through_pgbouncer(postgres_url: str) -> Iterator[str]:
    """The URL of the same database, behind the pooler."""
    program, direct, port = find_program("pgbouncer"), make_url(postgres_url), free_port()
    url = str(direct.set(port=port))
    user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
    with TemporaryDirectory(prefix="sapper-pgbouncer-") as folder:
        settings = Path(folder, "pgbouncer.ini")
        settings.write_text(SETTINGS.format(postgres_port=direct.port, port=port))
        if user:
            for path in (folder, settings):
                shutil.chown(path, user)
        with Process(program, settings, user=user) as process:
            refused = (psycopg.OperationalError,)
            process.wait_for(lambda: psycopg.connect(url), "it answered", refused).close()
            yield url
