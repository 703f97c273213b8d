"""Fixtures that run Sapper itself: its store, its API and its command."""

import os
import sys
from contextlib import ExitStack
from typing import NamedTuple
from unittest import mock

import pytest
from fastapi.testclient import TestClient

from sapper.api.app import create_app
from sapper.cli.main import main
from sapper.schema.migrate import migrate
from sapper.settings import Settings
from sapper.store.database import Database
from sapper.supply.context import Supply
from tests.support.live import TEST_SETTINGS, environment, serving
from tests.support.waiting import wait_for


def make_supply(data_dir, /, **settings):
    """A migrated database, under TEST_SETTINGS with these changes."""
    with mock.patch.dict(os.environ, environment(data_dir, **TEST_SETTINGS | settings), clear=True):
        chosen = Settings()
    with Database(chosen.resolve_database_url()) as database:
        migrate(database)
    return Supply.open(chosen)


@pytest.fixture
def open_supply(tmp_path):
    """`open_supply(pool_size=5)` is a Supply, on this test's SQLite file unless told otherwise."""
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(make_supply(tmp_path, **settings))


@pytest.fixture
def supply(open_supply, database_url):
    """A Supply on each kind of database in turn."""
    return open_supply(database_url=database_url)


def _start_api(stack, supply):
    client = stack.enter_context(TestClient(create_app(supply)))
    wait_for(lambda: client.get("/readyz").is_success, "the API to be ready")
    return client


@pytest.fixture
def start_api():
    """`start_api(supply)` is a client of the API inside this process, where no jobs run."""
    with ExitStack() as stack:
        yield lambda supply: _start_api(stack, supply)


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    """A client of the API inside this process, shared by a module. Its pools are dry."""
    with ExitStack() as stack:
        yield _start_api(stack, stack.enter_context(make_supply(tmp_path_factory.mktemp("api"))))


@pytest.fixture(scope="session")
def live_server(tmp_path_factory):
    """The real `sapper serve`, shared by all tests: leave it running."""
    with serving(tmp_path_factory.mktemp("live")) as server:
        yield server


@pytest.fixture
def serve(tmp_path):
    """`serve("--workers", 2, pool_size=5)` is a real server for this test alone."""
    with ExitStack() as stack:
        yield lambda *arguments, **settings: stack.enter_context(
            serving(tmp_path, *arguments, **settings)
        )


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def sapper(tmp_path, capsys):
    """`sapper("dailies", "verify", secret="s")` runs the command inside this process."""

    def run(*arguments, **settings):
        env = environment(tmp_path, **TEST_SETTINGS | settings)
        capsys.readouterr()
        with (
            mock.patch.dict(os.environ, env, clear=True),
            mock.patch.object(sys, "argv", ["sapper", *map(str, arguments)]),
            pytest.raises(SystemExit) as ended,
        ):
            main()
        return Outcome(ended.value.code or 0, *capsys.readouterr())

    return run
