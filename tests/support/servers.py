"""Real Postgres and Redis servers: containers where a Docker engine runs, and local otherwise."""

import os
import shutil
import signal
import subprocess
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import psycopg
import redis

from tests.support.containers import container, docker_is_running
from tests.support.processes import Process, find_program, free_port
from tests.support.waiting import wait_for

POSTGRES_IMAGE = "postgres:17.6-alpine"
REDIS_IMAGE = "redis:7.4.6-alpine"


class Runner(Protocol):
    """What a local process and a container have in common."""

    @property
    def running(self) -> bool: ...
    def start(self) -> None: ...
    def stop(self, how: signal.Signals) -> object: ...
    def kill(self) -> None: ...
    def freeze(self) -> None: ...
    def thaw(self) -> None: ...


@dataclass
class Server:
    """A server on a fixed loopback port, which a test may take away and bring back."""

    port: int
    runner: Runner

    def answers(self) -> bool:
        raise NotImplementedError

    def start(self) -> None:
        """Bring the server back, from whatever state, and wait until it answers."""
        if self.runner.running:
            self.runner.thaw()
        else:
            self.runner.start()
        errors = (psycopg.OperationalError, redis.RedisError)
        wait_for(self.answers, f"{type(self).__name__} to answer", ignoring=errors)

    def stop(self) -> None:
        # On SIGTERM, Postgres would wait for its clients to leave.
        self.runner.stop(signal.SIGINT)

    def kill(self) -> None:
        self.runner.kill()

    def freeze(self) -> None:
        """Leave connections open and unanswered, as a lost network does, until `start`."""
        self.runner.freeze()


class Postgres(Server):
    def url(self, database: str = "postgres") -> str:
        return f"postgresql://postgres@127.0.0.1:{self.port}/{database}"

    def answers(self) -> bool:
        self._execute("SELECT 1")
        return True

    @contextmanager
    def database(self) -> Iterator[str]:
        """The URL of a new, empty database."""
        name = f"test_{uuid.uuid4().hex}"
        self._execute(f"CREATE DATABASE {name}")
        try:
            yield self.url(name)
        finally:
            self.start()
            self._execute(f"DROP DATABASE {name} WITH (FORCE)")

    def _execute(self, statement: str) -> None:
        with psycopg.connect(self.url(), autocommit=True, connect_timeout=10) as connection:
            connection.execute(statement)


class Redis(Server):
    """Keeps nothing on disk, so stopping or killing it loses its data."""

    @property
    def url(self) -> str:
        return f"redis://127.0.0.1:{self.port}/0"

    def client(self) -> redis.Redis:
        return redis.Redis.from_url(self.url)

    def answers(self) -> bool:
        with self.client() as client:
            return bool(client.ping())


def postgres_program(name: str) -> str:
    """The path of `initdb`, `pg_dump` and the like."""
    return find_program(name, *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True))


@contextmanager
def postgres_server(*, durable: bool = False) -> Iterator[Postgres]:
    """A new server. Unless `durable`, it does not wait for the disk."""
    port = free_port()
    options = [] if durable else ["-c", "fsync=off"]
    with ExitStack() as stack:
        runner: Runner
        if docker_is_running():
            trust = {"POSTGRES_HOST_AUTH_METHOD": "trust"}
            runner = stack.enter_context(container(POSTGRES_IMAGE, {5432: port}, options, trust))
        else:
            runner = stack.enter_context(_local_postgres(port, options))
        server = Postgres(port, runner)
        server.start()
        yield server


@contextmanager
def _local_postgres(port: int, options: list[str]) -> Iterator[Process]:
    # Postgres refuses to run as root, and its own user cannot enter pytest's folders.
    user = "postgres" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="sapper-postgres-") as name:
        folder = Path(name)
        if user:
            shutil.chown(folder, user)
        initdb = [postgres_program("initdb"), "--no-sync", "--auth=trust", "--username=postgres"]
        initdb += ["--encoding=UTF8", "--no-locale", name]
        subprocess.run(initdb, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        command = [postgres_program("postgres"), "-D", name, "-k", name, "-h", "127.0.0.1"]
        with Process(*command, "-p", port, *options, user=user, cwd=folder) as process:
            try:
                yield process
            finally:
                # Unlike a kill, this gives the server's shared memory back.
                process.thaw()
                process.stop(signal.SIGQUIT)


@contextmanager
def redis_server() -> Iterator[Redis]:
    port = free_port()
    options = ["--save", ""]
    with ExitStack() as stack:
        runner: Runner
        if docker_is_running():
            runner = stack.enter_context(container(REDIS_IMAGE, {6379: port}, options, {}))
        else:
            command = [find_program("redis-server"), "--bind", "127.0.0.1", "--port", port]
            runner = stack.enter_context(Process(*command, *options))
        server = Redis(port, runner)
        server.start()
        yield server
