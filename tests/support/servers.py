"""Real Postgres and Redis servers: containers where a Docker engine runs, and local otherwise."""

import os
import shutil
import signal
import subprocess
import tempfile
import uuid
import warnings
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, TypeVar

import psycopg
import redis

from tests.support.containers import container, docker_is_installed
from tests.support.processes import Process, find_program, free_port
from tests.support.waiting import PATIENCE_SECONDS, wait_for

POSTGRES_IMAGE = "postgres:17.6-alpine"
REDIS_IMAGE = "redis:7.4.6-alpine"
CONTAINER_SECONDS = 60  # for a first answer, which never comes from an engine on another host

S = TypeVar("S", bound="Server")

_container_failures: list[Exception] = []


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

    def start(self, seconds: float = PATIENCE_SECONDS) -> None:
        """Bring the server back, from whatever state, and wait until it answers."""
        if self.runner.running:
            self.runner.thaw()
        else:
            self.runner.start()
        errors = (psycopg.OperationalError, redis.RedisError)
        wait_for(self.answers, f"{type(self).__name__} to answer", seconds=seconds, ignoring=errors)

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


def postgres_server(*, durable: bool = False) -> AbstractContextManager[Postgres]:
    """A new server. Unless `durable`, it does not wait for the disk."""
    options = [] if durable else ["-c", "fsync=off"]
    trust = {"POSTGRES_HOST_AUTH_METHOD": "trust"}
    return _server(
        Postgres,
        lambda port: container(POSTGRES_IMAGE, {5432: port}, options, trust),
        lambda port: local_postgres(port, options),
    )


def redis_server() -> AbstractContextManager[Redis]:
    options = ["--save", ""]
    return _server(
        Redis,
        lambda port: container(REDIS_IMAGE, {6379: port}, options, {}),
        lambda port: local_redis(port, options),
    )


Launch = Callable[[int], AbstractContextManager[Runner]]


@contextmanager
def _server(kind: type[S], in_container: Launch, locally: Launch) -> Iterator[S]:
    with ExitStack() as stack:
        server = None
        if docker_is_installed() and not _container_failures:
            try:
                server = stack.enter_context(answering(kind, in_container, CONTAINER_SECONDS))
            except Exception as error:  # noqa: BLE001 (Docker's libraries share no base error)
                _container_failures.append(error)
                notice = f"Containers cannot start, so the tests use local servers: {error}"
                warnings.warn(notice, stacklevel=1)
        yield server or stack.enter_context(answering(kind, locally))


@contextmanager
def answering(kind: type[S], launch: Launch, seconds: float = PATIENCE_SECONDS) -> Iterator[S]:
    port = free_port()
    with launch(port) as runner:
        server = kind(port, runner)
        server.start(seconds)
        yield server


@contextmanager
def local_postgres(port: int, options: list[str]) -> Iterator[Process]:
    initdb = [postgres_program("initdb"), "--no-sync", "--auth=trust", "--username=postgres"]
    # Postgres refuses to run as root, and its own user cannot enter pytest's folders.
    user = "postgres" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="sapper-postgres-") as name:
        folder = Path(name)
        if user:
            shutil.chown(folder, user)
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


def local_redis(port: int, options: list[str]) -> Process:
    return Process(find_program("redis-server"), "--bind", "127.0.0.1", "--port", port, *options)
