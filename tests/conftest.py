"""Fixtures for the whole suite. Under xdist, each process starts servers of its own."""

import os
import signal
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support.processes import MissingProgramError, Process
from tests.support.servers import postgres_server, redis_server

pytest_plugins = ["tests.support.fixtures", "tests.support.browser"]

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    """Skip a test that needs a missing program, except in CI, where every test must run."""
    try:
        return (yield)
    except FileNotFoundError as error:
        is_from_npm = "node_modules" in str(error.filename)
        if os.environ.get("CI") or not (is_from_npm or isinstance(error, MissingProgramError)):
            raise
        raise pytest.skip.Exception(str(error), _use_item_location=True) from None


pytest_runtest_setup = pytest_runtest_call


@pytest.fixture(scope="session")
def test_data():
    """The folder of boards and positions that other programs made."""
    folder = os.environ.get("SAPPER_TEST_DATA")
    if not folder:
        pytest.skip("SAPPER_TEST_DATA does not name a folder of outside boards and positions")
    if not Path(folder).is_dir():
        pytest.fail(f"SAPPER_TEST_DATA is {folder}, which is not a folder")
    return Path(folder)


@pytest.fixture(scope="session")
def postgres():
    """The server behind `postgres_url`. A test that asks for both may stop, kill or freeze it."""
    with postgres_server() as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    """A new, empty Postgres database. The server is brought back afterwards if need be."""
    with postgres.database() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    """A new, empty database of each kind in turn."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return f"sqlite:///{tmp_path / 'sapper.db'}"


@pytest.fixture
def redis():
    """A new Redis server for this test alone."""
    with redis_server() as server:
        yield server


@pytest.fixture
def spawn():
    """Start a `Process` that is killed after the test, and whose output a failure shows."""
    with ExitStack() as stack:

        def start(*command, **options):
            process = stack.enter_context(Process(*command, **options))
            stack.callback(lambda: print(f"--- {command}\n{process.output}"))
            return process

        yield start
